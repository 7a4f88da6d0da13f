import { useState } from "preact/hooks";
import { t } from "../words";
import { Button } from "./button";

export function Copyable(props: { kind: "code" | "link"; label?: string; text: string }) {
  const { kind, label = t(`share-${kind}`), text } = props;
  const [outcome, setOutcome] = useState<"share-copied" | "share-copy-by-hand">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("share-copied");
    } catch {
      setOutcome("share-copy-by-hand");
    }
  };
  return (
    <div class="copyable">
      <label class="text-box">
        {label}
        <textarea
          readOnly
          rows={3}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button onClick={copy}>{t(`share-copy-${kind}`)}</Button>
      <p class="note" role="status">
        {outcome && t(outcome)}
      </p>
    </div>
  );
}
