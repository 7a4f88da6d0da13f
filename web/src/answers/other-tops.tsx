// The first question, for every pattern and for any tops that the reader lays out.
import { two_lines } from "answers.json";
import type { ComponentChildren } from "preact";
import { Sticker } from "../art/penny";
import type { Color } from "../engine/protocol";
import { StrategyCard, WithCard } from "../tenpenny/card";
import { allLaidOut, CardTops, lettersOf } from "../tenpenny/tops-entry";
import { anyColor, patternName, preciseTurns } from "../tenpenny/words";
import { Choice, type Chosen } from "../ui/fields";
import { precisely, sentences, t } from "../words";
import { Chances } from "./chances";
import { cardPatterns, Exactly } from "./figures";

const models = ["even", "toss"] as const;

function BestTurns({ expected, best }: { expected: string; best: Color[] }) {
  return (
    <td>
      <span class="figure">{precisely(expected)}</span>
      <span class="unseen">{t("answers-patterns-first", { colors: anyColor(best) })}</span>
      {best.map((color) => (
        <Sticker key={color} color={color} />
      ))}
    </td>
  );
}

function PatternTable() {
  return (
    <table class="figures">
      <caption class="note">{t("answers-patterns-caption")}</caption>
      <tr>
        <th scope="col">{t("answers-patterns-head")}</th>
        {models.map((model) => (
          <th key={model} scope="col">
            {t(`tenpenny-options-dealers-${model}`)}
          </th>
        ))}
      </tr>
      {cardPatterns.map((row) => (
        <tr key={row.tops}>
          <th scope="row">{patternName(row.pattern)}</th>
          {models.map((model) => (
            <BestTurns
              key={model}
              expected={row[model].expected}
              best={row[model].best as Color[]}
            />
          ))}
        </tr>
      ))}
    </table>
  );
}

/** Its value is the tops as letters, and its children go beneath their card. */
export function OtherTops({
  children,
  ...tops
}: Chosen<string> & { children?: ComponentChildren }) {
  const { loss } = two_lines.even;
  const values = (model: "even" | "toss") => cardPatterns.map((row) => row[model].expected);
  const offered = cardPatterns.map((row) => [lettersOf(row.tops), patternName(row.pattern)]);
  return (
    <>
      <p>
        {sentences(t("answers-pattern"), t("answers-other-tops", { loss: preciseTurns(loss) }))}
      </p>
      <PatternTable />
      <p>{t("answers-tossed", { lesson: t("lesson-rule-title") })}</p>
      <Exactly even={[loss, ...values("even")]} toss={values("toss")} />
      <div class="stack unprinted own-tops">
        <h3>{t("answers-own-tops")}</h3>
        <Choice label={t("answers-pick-pattern")} options={Object.fromEntries(offered)} {...tops} />
        <CardTops {...tops} />
      </div>
      {allLaidOut(tops.value) && (
        <WithCard tops={tops.value}>
          {(card) => (
            <>
              <StrategyCard card={card} />
              {children}
              {!card.missing && <Chances key={card.tops.join()} card={card} />}
            </>
          )}
        </WithCard>
      )}
    </>
  );
}
