// The figures are what the command printed when the page was built. Only named keys are bundled.
import { patterns } from "answers.json";
import type { Fraction, Model } from "../engine/protocol";
import { patternName } from "../tenpenny/words";
import { Maths } from "../ui/maths";
import { precisely, t } from "../words";

/** Those that need a turn. */
export const cardPatterns = patterns.filter(({ worst }) => worst > 0);

export const topsOf = (pattern: number[]) =>
  patterns.find((it) => patternName(it.pattern) === patternName(pattern))?.tops ?? "";

function Fractions({ figures, lead }: { figures: Fraction[]; lead?: string }) {
  const rounded = [...new Set(figures)].filter((exact) => exact.includes("/"));
  return (
    <ul class="fractions">
      {lead && <li>{lead}</li>}
      {rounded.map((exact) => (
        <li key={exact}>{`${precisely(exact)} ≈ ${exact}`}</li>
      ))}
    </ul>
  );
}

/** The fractions behind the rounded figures above it, by model. Paper has them unfolded. */
export function Exactly(figures: Partial<Record<Model, Fraction[]>>) {
  return (
    <>
      <div class="unprinted">
        <Maths>
          {(Object.keys(figures) as Model[]).map((model) => (
            <div key={model}>
              <p class="note">{t(`tenpenny-models-${model}`)}</p>
              <Fractions figures={figures[model] ?? []} />
            </div>
          ))}
        </Maths>
      </div>
      <div class="printed-only">
        <Fractions figures={Object.values(figures).flat()} lead={t("answers-exactly")} />
      </div>
    </>
  );
}
