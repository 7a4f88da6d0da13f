import { useEffect, useState } from "preact/hooks";
import { busy } from "../engine/ask";
import { t } from "../words";

const patience = 200;

/** Appears when the engine has been at work for long enough to notice. */
export function EngineProgress() {
  const current = busy.use();
  const working = current !== undefined;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!working) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), patience);
    return () => clearTimeout(timer);
  }, [working]);
  return (
    <div role="status">
      {working && slow && (
        <label class="progress">
          {t("working")}
          <progress value={current.share} />
        </label>
      )}
    </div>
  );
}
