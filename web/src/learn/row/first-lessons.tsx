// Row's first five lessons: greed, parity, and what odd rows and loops change.
import { Coin } from "../../art/coin";
import { Face } from "../../art/faces";
import type { RowOpening } from "../../engine/protocol";
import { sumsOf } from "../../row/words";
import { amount, optionsOf, t } from "../../words";
import { asking, type Lesson, showing } from "../lesson";
import { Prediction, YesOrNo } from "../prediction";
import { bigCoin, type LaidCoins, type LessonCoins } from "./coins";
import { PlayRow } from "./play-row";
import { FirstMove, Pictured, WhoWins } from "./table";

const namedCoins = ({ set }: LaidCoins) => ({
  big: amount(bigCoin(set), set),
  ten: amount("10", set),
});

function greedySteps(row: LaidCoins) {
  const moral = () => <p>{t("lesson-greedy-moral")}</p>;
  return [
    asking(t("lesson-greedy-ask"), <FirstMove {...row}>{moral}</FirstMove>),
    showing(t("lesson-greedy-play", namedCoins(row)), <PlayRow {...row} />),
  ];
}

function paritySteps(row: LaidCoins) {
  const richer = (
    <Pictured {...row} striped>
      {(facts) => (
        <Prediction
          question={t("lesson-parity-question")}
          options={optionsOf(["odd", "even", "neither"], (it) => t(`lesson-parity-teams-${it}`))}
          answer={facts.places.richer}
        >
          <p>{t("lesson-parity-sums", sumsOf(facts))}</p>
        </Prediction>
      )}
    </Pictured>
  );
  const whatIsLeft = (
    <Pictured {...row} striped taken={[6]}>
      {() => (
        <YesOrNo question={t("lesson-parity-why-question")} answer={false}>
          <p>{t("lesson-parity-why")}</p>
        </YesOrNo>
      )}
    </Pictured>
  );
  return [
    asking(t("lesson-parity-ask"), richer),
    asking(t("lesson-parity-ask-why"), whatIsLeft),
    showing(t("lesson-parity-play"), <PlayRow {...row} striped />),
  ];
}

function beatingParitySteps(row: LaidCoins) {
  const better = (
    <Pictured {...row} striped>
      {({ places, best }) => (
        <YesOrNo
          question={t("lesson-beating-parity-question", { by: amount(places.by, row.set) })}
          answer={best.by !== places.by}
        >
          <p>{t("lesson-beating-parity-moral", { by: amount(best.by, row.set) })}</p>
        </YesOrNo>
      )}
    </Pictured>
  );
  return [
    asking(t("lesson-beating-parity-ask"), better),
    showing(t("lesson-beating-parity-play", namedCoins(row)), <PlayRow {...row} striped />),
  ];
}

function oddRowSteps(row: LaidCoins) {
  const moral = ({ best }: RowOpening) => {
    const totals = { first: amount(best.mine, row.set), second: amount(best.theirs, row.set) };
    return <p>{t("lesson-odd-rows-moral", totals)}</p>;
  };
  return [
    asking(t("lesson-odd-rows-ask"), <WhoWins {...row}>{moral}</WhoWins>),
    showing(t("lesson-odd-rows-play"), <PlayRow {...row} owlStarts striped />),
  ];
}

function loopSteps(loop: LaidCoins) {
  const moral = () => <p>{t("lesson-loops-moral", namedCoins(loop))}</p>;
  return [
    asking(t("lesson-loops-ask"), <FirstMove {...loop}>{moral}</FirstMove>),
    showing(t("lesson-loops-play"), <PlayRow {...loop} />),
  ];
}

export const firstLessons = (rows: LessonCoins): Lesson[] => [
  {
    name: "greedy",
    title: t("lesson-greedy-title"),
    picture: <Face of="greedy" />,
    steps: greedySteps(rows.greedy),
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
    steps: loopSteps(rows.loop),
  },
];
