// The one field for typed numbers and coins. It keeps its draft, and says how it reads it or why not.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { stored } from "../shell/storage";
import { language } from "../words";
import { type BoxLooks, TextBox } from "./fields";
import { Problem } from "./problem";

export interface Reader<Value> {
  /** Changes whenever the same text would be read in another way. */
  key: string;
  /** Gives the value and how to say it, or rejects with a Fault. */
  read(text: string): Promise<{ value: Value; words: string }>;
}

/** Half a coin, such as "$", is no mistake until the typing stops. */
const pause = 800;

/** The draft is kept under `name`, until it is forgotten. */
export function useTyped<Value>(name: string, { key, read }: Reader<Value>, initial = "") {
  const draft = stored(name, "");
  const [text, setText] = useState(() => draft.get() || initial);
  const [refused, setRefused] = useState<Fault>();
  const asked = text.trim() ? `${language.get().code} ${key} ${text}` : undefined;
  const { latest: reading, fault } = useReply(asked, () => read(text));
  useLayoutEffect(() => setRefused(undefined), [asked]);
  useLayoutEffect(() => {
    const timer = fault && setTimeout(() => setRefused((now) => now ?? fault), pause);
    return () => clearTimeout(timer);
  }, [fault]);
  return {
    text,
    reading,
    refused,
    type(text: string) {
      setText(text);
      if (text) draft.set(text);
      else draft.forget();
    },
    forget: draft.forget,
    /** Passes the value on. Whatever refuses it, the reader or `use`, does so in the field. */
    submit: (use: (value: Value) => unknown) =>
      read(text)
        .then(({ value }) => use(value))
        .catch(setRefused),
  };
}

interface Props extends BoxLooks {
  typed: Omit<ReturnType<typeof useTyped>, "submit">;
  label: string;
  onEnter: () => void;
  /** A button, beside the box. */
  children?: ComponentChildren;
}

export function TypedField({ typed, children, ...box }: Props) {
  const { text, type, reading, refused } = typed;
  return (
    <div class="typed-field">
      <div>
        <TextBox rows={1} value={text} onChange={type} {...box} />
        {children}
      </div>
      <p class="note" role="status">
        {!refused && reading?.words}
      </p>
      <Problem fault={refused} text={text} />
    </div>
  );
}
