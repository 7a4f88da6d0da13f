// Where files are dropped or picked, and codes pasted.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import type { Fault } from "../engine/protocol";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import { Form, TextBox } from "../ui/fields";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { readSource, type Source } from "./files";

/** Takes files dropped anywhere on the page: the browser would open a near miss in its place. */
function useDrop(onFiles: (files: File[]) => void) {
  const [over, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    const events = ["dragover", "dragleave", "drop"] as const;
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    for (const event of events) addEventListener(event, follow);
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);
  return over;
}

interface Props {
  heading: string;
  note: string;
  /** Rejects with a Fault. */
  onSources: (sources: Source[]) => Promise<void>;
}

export function Inbox({ heading, note, onSources }: Props) {
  const [pasted, setPasted] = useState("");
  const [fault, setFault] = useState<Fault>();
  const take = async (sources: Source[]) => {
    await onSources(sources);
    setFault(undefined);
  };
  const takeFiles = (files: File[]) => {
    if (files.length) Promise.all(files.map(readSource)).then(take).catch(setFault);
  };
  const takePasted = () => {
    if (!pasted.trim()) return;
    take([{ file: "", text: pasted }]).then(() => setPasted(""), setFault);
  };
  const over = useDrop(takeFiles);
  return (
    <section class={classNames("card stack inbox unprinted", { over })}>
      <h2>{heading}</h2>
      <div class="inbox-ways">
        <div class="drop-here">
          <p>{note}</p>
          <label class="button covered">
            <Icon name="plus" />
            {t("class-choose-files")}
            <input
              type="file"
              multiple
              onChange={({ currentTarget: input }) => {
                takeFiles([...(input.files ?? [])]);
                input.value = "";
              }}
            />
          </label>
        </div>
        <Form onSubmit={takePasted}>
          <TextBox label={t("class-paste")} value={pasted} onChange={setPasted} />
          <Button submit icon="tick">
            {t("class-read-pasted")}
          </Button>
        </Form>
      </div>
      <Problem fault={fault} text={pasted} />
    </section>
  );
}
