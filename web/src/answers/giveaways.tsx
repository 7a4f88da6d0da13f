// The second question.
import { giveaways } from "answers.json";
import { useState } from "preact/hooks";
import { BothFaces, Penny } from "../art/penny";
import { useAsk } from "../engine/use-reply";
import { PaperPennies } from "../print/coins";
import { patternName, proof } from "../tenpenny/words";
import { classNames } from "../ui/class-names";
import { chance, sentences, t } from "../words";
import { topsOf } from "./figures";

function Giveaway({ pattern }: { pattern: number[] }) {
  const board = useAsk("page/board", { position: topsOf(pattern) }).reply?.board;
  const [turned, setTurned] = useState(false);
  const missing = board?.candidates[0];
  if (!board || !missing) return null;
  return (
    <li class={classNames("giveaway", { turned })}>
      <div>
        <strong>{patternName(pattern)}</strong>
        <PaperPennies {...board} />
      </div>
      <button
        type="button"
        class="flip"
        aria-label={t("answers-giveaways-hidden")}
        aria-pressed={turned}
        onClick={() => setTurned(!turned)}
      >
        <Penny />
        <BothFaces pair={missing} />
      </button>
      <p class="note unprinted" role="status">
        {turned ? proof(missing) : t("answers-giveaways-try")}
      </p>
      <p class="note printed-only">{proof(missing)}</p>
    </li>
  );
}

export function Giveaways() {
  return (
    <>
      <p class="answer">{t("answers-giveaways")}</p>
      <ul class="layouts giveaways">
        {giveaways.patterns.map((pattern) => (
          <Giveaway key={pattern.join()} pattern={pattern} />
        ))}
      </ul>
      <h3>{t("answers-why")}</h3>
      <p>{t("answers-giveaways-proof")}</p>
      <p>
        {sentences(
          t("answers-giveaways-only"),
          t("answers-giveaways-chance", { chance: chance(giveaways.chance) }),
        )}
      </p>
    </>
  );
}
