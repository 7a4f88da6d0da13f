import { BothFaces, Penny } from "../art/penny";
import type { Pair } from "../engine/protocol";
import { allOf, chance, faceNames, optionsOf, pairWords, percent, t } from "../words";
import { dearest, Figures, giveaways, nameOf, patternNames, topsOf } from "./figures";
import type { Lesson } from "./lesson";
import { Prediction } from "./prediction";
import { strategyLesson } from "./strategy-lesson";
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
            {" "}
            <p>
              {t("answers-hardest-answer", {
                pattern: unbroken(hardest),
                turns: write(dearest.minimax.expected),
              })}
            </p>
            <p>
              {t("answers-hardest-simpler", {
                pattern: unbroken(nameOf(dearest.toss.pattern)),
                turns: write(dearest.toss.expected),
              })}
            </p>
          </>
        )}
      </Figures>
      <p>{t("answers-hardest-mix")}</p>
      <ConstructorsMix />
    </Prediction>
  );
}

export const answerLessons = (): Lesson[] => [
  strategyLesson(),
  {
    name: "giveaways",
    title: t("answers-giveaways-title"),
    picture: <Penny />,
    steps: [
      {
        text: t("answers-giveaways-ask"),
        body: (
          <Prediction
            question={t("answers-giveaways-question")}
            options={{ yes: t("learn-yes-or-no-yes"), no: t("learn-yes-or-no-no") }}
            answer={giveawayNames.length > 0 ? "yes" : "no"}
          >
            <p>
              {t("answers-giveaways-answer", {
                patterns: allOf(giveawayNames.map(unbroken)),
                chance: chance(giveaways.chance),
              })}
            </p>
          </Prediction>
        ),
        asks: true,
      },
      ...giveawayNames.map((name) => ({
        text: t("answers-giveaways-play", { pattern: name }),
        body: <Missing position={topsOf(name)} />,
        asks: true,
      })),
    ],
  },
  {
    name: "constructor",
    title: t("answers-hardest-title"),
    picture: <Penny color="B" />,
    steps: [
      { text: t("answers-hardest-ask"), body: <Hardest />, asks: true },
      { text: t("answers-hardest-play"), body: <PlayTenpenny dealer="minimax" /> },
    ],
  },
];
