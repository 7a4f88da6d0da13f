// Words that are read aloud as they appear, once the header's button has turned that on.
import { useEffect } from "preact/hooks";
import { settings } from "../shell/settings";
import { hush, say, voiceFor, voices } from "../shell/speech";
import { language, t } from "../words";
import { Button } from "./button";

/** Reads the texts whenever they change. */
export function useReadAloud(...texts: (string | false | undefined)[]) {
  const on = settings.use().readAloud;
  const { tag } = language.use();
  const text = on ? texts.filter(Boolean).join("\n") : "";
  useEffect(() => {
    if (text) say(text, tag);
  }, [text]);
}

/** The line on the felt that says what has happened, and whose turn it is. */
export function TurnLine({ text, silent }: { text: string; silent?: boolean }) {
  useReadAloud(!silent && text);
  return (
    <p class="say" role="status">
      {text}
    </p>
  );
}

/** It is there only if the device has a voice for the language. */
export function ReadAloudButton() {
  const on = settings.use().readAloud;
  if (!voiceFor(language.use().tag, voices.use())) return null;
  const toggle = () => {
    settings.change({ readAloud: !on });
    hush();
  };
  return <Button icon="speak" label={t("read-aloud")} pressed={on} onClick={toggle} />;
}
