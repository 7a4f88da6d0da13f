// The exact chance of each number of turns, beside what a thousand deals gave.
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Card } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { useReply } from "../engine/use-reply";
import { preciseTurns } from "../tenpenny/words";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { percent, roughly, t } from "../words";

const deals = 1000;

export function Chances({ card: { tops, chances } }: { card: Card }) {
  const [seed, setSeed] = useState<string>();
  const { latest: trial, fault } = useReply(seed, () =>
    ask("page/card-trial", { position: tops.join(" "), seed: seed ?? "", deals }),
  );
  const likeliest = Math.max(...chances.map((chance) => roughly(chance, 3)));
  const bar = (kind: string, share: number, text: string) => (
    <span class={`bar ${kind}`} style={{ "--share": share / likeliest }}>
      {text}
    </span>
  );
  return (
    <figure class="stack chances">
      <table class="figures">
        <caption class="note">{t("answers-chances-caption")}</caption>
        {chances.map((chance, turns) => {
          const count = trial?.counts[turns] ?? 0;
          return (
            chance !== "0" && (
              <tr key={turns}>
                <th scope="row">{t("turns-whole", { count: turns })}</th>
                <td>
                  {bar("exact", roughly(chance, 3), percent(chance, 1))}
                  {trial &&
                    bar("dealt", count / deals, t("class-out-of", { part: count, all: deals }))}
                </td>
              </tr>
            )
          );
        })}
      </table>
      <div class="buttons">
        <Button icon="play" onClick={() => setSeed(randomSeed())}>
          {t("answers-chances-deal", { deals })}
        </Button>
      </div>
      <p aria-live="polite">
        {trial && t("answers-chances-dealt", { deals, turns: preciseTurns(trial.mean) })}
      </p>
      <Problem fault={fault} />
    </figure>
  );
}
