import { BothFaces } from "../art/penny";
import type { Pair } from "../engine/protocol";
import { allOf, chance, faceNames, optionsOf, pairWords, percent, t } from "../words";
import { dearest, Figures, giveaways, nameOf, patternNames, topsOf, type Wording } from "./figures";
import { Prediction, YesOrNo } from "./prediction";
import { asking, showing } from "./step";
import { Missing, PlayTenpenny } from "./tenpenny-parts";

/** Keeps a pattern such as 4-3-2-0-0 on one line. */
const unbroken = (pattern: string) => pattern.replaceAll("-", "-\u2060");

const giveawayNames = giveaways.patterns.map(nameOf);

function ConstructorsMix() {
  return (
    <ul class="choices mix">
      {dearest.minimax.constructor.map(({ layout, missing, chance: often }) => (
        <li key={layout}>
          <p>
            {t("answers-hardest-share", {
              percent: percent(often),
              pair: pairWords(missing as Pair),
            })}
          </p>
          <div
            role="img"
            aria-label={allOf(
              coinsOf(layout).map((faces) => t("answers-hardest-coin", faceNames(faces))),
            )}
          >
            {coinsOf(layout).map((pair) => (
              <BothFaces key={pair} pair={pair} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

const coinsOf = (layout: string) => layout.split(" ") as Pair[];

const figuresOf = (found: { pattern: number[]; expected: string }, write: Wording) => ({
  pattern: unbroken(nameOf(found.pattern)),
  turns: write(found.expected),
});

function Hardest() {
  const hardest = nameOf(dearest.minimax.pattern);
  const offered = patternNames.filter((name, index) => index % 3 === 0 || name === hardest);
  return (
    <Prediction
      question={t("answers-hardest-question")}
      options={optionsOf(offered, String)}
      answer={hardest}
    >
      <Figures>
        {(write) => (
          <>
            <p>{t("answers-hardest-answer", figuresOf(dearest.minimax, write))}</p>
            <p>{t("answers-hardest-simpler", figuresOf(dearest.toss, write))}</p>
          </>
        )}
      </Figures>
      <p>{t("answers-hardest-mix")}</p>
      <ConstructorsMix />
    </Prediction>
  );
}

function Giveaways() {
  const figures = {
    patterns: allOf(giveawayNames.map(unbroken)),
    chance: chance(giveaways.chance),
  };
  return (
    <YesOrNo question={t("answers-giveaways-question")} answer={giveawayNames.length > 0}>
      <p>{t("answers-giveaways-answer", figures)}</p>
    </YesOrNo>
  );
}

export const giveawaySteps = () => [
  asking(t("answers-giveaways-ask"), <Giveaways />),
  ...giveawayNames.map((name) =>
    asking(t("answers-giveaways-play", { pattern: name }), <Missing position={topsOf(name)} />),
  ),
];

export const constructorSteps = () => [
  asking(t("answers-hardest-ask"), <Hardest />),
  showing(t("answers-hardest-play"), <PlayTenpenny dealer="minimax" />),
];
