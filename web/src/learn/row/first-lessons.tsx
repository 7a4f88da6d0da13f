// Row's first five lessons: greed, parity, and what odd rows and loops change.
import { Coin } from "../../art/coin";
import { Face } from "../../art/faces";
import { WhichCoinFirst } from "../../puzzles/questions";
import { amount, optionsOf, t } from "../../words";
import type { Lesson, Step } from "../lesson";
import { Prediction, whoWins, yesOrNo } from "../prediction";
import { bigCoin, type Coins, type LessonCoins } from "./coins";
import { PlayRow } from "./play-row";
import { Pictured, WithFacts } from "./table";

const namedCoins = ({ set }: Coins) => ({ big: amount(bigCoin(set), set), ten: amount("10", set) });

/** The two steps of a lesson that asks for the best first move, then plays the same coins. */
function pickThenPlay(row: Coins, texts: { ask: string; moral: string; play: string }): Step[] {
  const question = (
    <WithFacts {...row}>
      {(facts) => (
        <WhichCoinFirst facts={facts} question={t("lesson-which-first")}>
          <p>{texts.moral}</p>
        </WhichCoinFirst>
      )}
    </WithFacts>
  );
  return [
    { text: texts.ask, body: question, asks: true },
    { text: texts.play, body: <PlayRow {...row} /> },
  ];
}

function paritySteps(row: Coins): Step[] {
  const richer = (
    <Pictured {...row} striped>
      {({ places }) => (
        <Prediction
          question={t("lesson-parity-question")}
          options={optionsOf(["odd", "even", "neither"], (it) => t(`lesson-parity-teams-${it}`))}
          answer={places.richer}
        >
          <p>
            {t("lesson-parity-sums", {
              odd: amount(places.odd, row.set),
              even: amount(places.even, row.set),
            })}
          </p>
        </Prediction>
      )}
    </Pictured>
  );
  const whatIsLeft = (
    <Pictured {...row} striped taken={[6]}>
      {() => (
        <Prediction question={t("lesson-parity-why-question")} options={yesOrNo()} answer="no">
          <p>{t("lesson-parity-why")}</p>
        </Prediction>
      )}
    </Pictured>
  );
  return [
    { text: t("lesson-parity-ask"), body: richer, asks: true },
    { text: t("lesson-parity-ask-why"), body: whatIsLeft, asks: true },
    { text: t("lesson-parity-play"), body: <PlayRow {...row} striped /> },
  ];
}

function beatingParitySteps(row: Coins): Step[] {
  const better = (
    <Pictured {...row} striped>
      {({ places, best }) => (
        <Prediction
          question={t("lesson-beating-parity-question", { by: amount(places.by, row.set) })}
          options={yesOrNo()}
          answer={best.by === places.by ? "no" : "yes"}
        >
          <p>{t("lesson-beating-parity-moral", { by: amount(best.by, row.set) })}</p>
        </Prediction>
      )}
    </Pictured>
  );
  return [
    { text: t("lesson-beating-parity-ask"), body: better, asks: true },
    {
      text: t("lesson-beating-parity-play", { big: namedCoins(row).big }),
      body: <PlayRow {...row} striped />,
    },
  ];
}

function oddRowSteps(row: Coins): Step[] {
  const winner = (
    <Pictured {...row}>
      {({ best }) => (
        <Prediction question={t("lesson-who-wins")} options={whoWins()} answer={best.result}>
          <p>
            {t("lesson-odd-rows-moral", {
              first: amount(best.mine, row.set),
              second: amount(best.theirs, row.set),
            })}
          </p>
        </Prediction>
      )}
    </Pictured>
  );
  return [
    { text: t("lesson-odd-rows-ask"), body: winner, asks: true },
    { text: t("lesson-odd-rows-play"), body: <PlayRow {...row} owlStarts striped /> },
  ];
}

export const firstLessons = (rows: LessonCoins): Lesson[] => [
  {
    name: "greedy",
    title: t("lesson-greedy-title"),
    picture: <Face of="greedy" />,
    steps: pickThenPlay(rows.greedy, {
      ask: t("lesson-greedy-ask"),
      moral: t("lesson-greedy-moral"),
      play: t("lesson-greedy-play", { big: namedCoins(rows.greedy).big }),
    }),
  },
  {
    name: "parity",
    title: t("lesson-parity-title"),
    picture: <Face of="parity" />,
    steps: paritySteps(rows.parity),
  },
  {
    name: "beating-parity",
    title: t("lesson-beating-parity-title"),
    picture: <Face of="perfect" />,
    steps: beatingParitySteps(rows.beatingParity),
  },
  {
    name: "odd-rows",
    title: t("lesson-odd-rows-title"),
    picture: <Coin value="5" set={rows.oddRow.set} />,
    steps: oddRowSteps(rows.oddRow),
  },
  {
    name: "loops",
    title: t("lesson-loops-title"),
    picture: <Coin value={bigCoin(rows.loop.set)} set={rows.loop.set} />,
    steps: pickThenPlay(rows.loop, {
      ask: t("lesson-loops-ask"),
      moral: t("lesson-loops-moral", namedCoins(rows.loop)),
      play: t("lesson-loops-play"),
    }),
  },
];
