// The lesson that ends the question: can the first player always avoid losing?
import { Face } from "../../art/faces";
import type { RowOpening } from "../../engine/protocol";
import { useAsk } from "../../engine/use-reply";
import { WhichCoinFirst } from "../../puzzles/questions";
import { amount, t } from "../../words";
import type { Lesson } from "../lesson";
import { Prediction, whoWins, yesOrNo } from "../prediction";
import type { Coins, LessonCoins } from "./coins";
import { FusionPad } from "./fusion-pad";
import { PlayRow } from "./play-row";
import { Pictured, WithFacts } from "./table";

function EvenLoop(loop: Coins) {
  return (
    <Pictured {...loop} striped>
      {({ best, places }) => (
        <Prediction
          question={t("lesson-odd-loops-even-question")}
          options={yesOrNo()}
          answer={best.result === "loss" ? "no" : "yes"}
        >
          <p>
            {t("lesson-odd-loops-even", {
              odd: amount(places.odd, loop.set),
              even: amount(places.even, loop.set),
            })}
          </p>
        </Prediction>
      )}
    </Pictured>
  );
}

/** How to put a value on an opening by hand. */
function ValueOfCut({ coins, coin_set: set }: RowOpening) {
  const explained = useAsk("solve-row", { coins, loop: true, explain: true }).reply?.explanation;
  const cut = explained?.openings?.find(({ place }) => place === explained.opening);
  if (!explained || !cut) return null;
  const figures = {
    coin: amount(cut.coin, set),
    rest: amount(cut.rest, set),
    by: amount(cut.margin, set),
  };
  return (
    <>
      <p>{t("lesson-odd-loops-cut", figures)}</p>
      <FusionPad
        coins={explained.row}
        places={explained.row.map((_, index) => ((cut.place + index) % coins.length) + 1)}
        set={set}
        advice={() => t("lesson-odd-loops-cut-worth", figures)}
      />
    </>
  );
}

function OddLoop(loop: Coins) {
  return (
    <WithFacts {...loop}>
      {(facts) => (
        <WhichCoinFirst facts={facts} question={t("lesson-which-first")}>
          <ValueOfCut {...facts} />
        </WhichCoinFirst>
      )}
    </WithFacts>
  );
}

function LostLoop(loop: Coins) {
  return (
    <Pictured {...loop} valued>
      {({ best }) => (
        <Prediction question={t("lesson-who-wins")} options={whoWins()} answer={best.result}>
          <p>{t("lesson-odd-loops-lost", { first: best.mine, second: best.theirs })}</p>
          <p>{t("lesson-odd-loops-least")}</p>
          <p class="note">{t("lesson-odd-loops-credit")}</p>
        </Prediction>
      )}
    </Pictured>
  );
}

export const oddLoopsLesson = (rows: LessonCoins): Lesson => ({
  name: "odd-loops",
  title: t("lesson-odd-loops-title"),
  picture: <Face of="perfect" />,
  steps: [
    { text: t("lesson-odd-loops-ask-even"), body: <EvenLoop {...rows.evenLoop} />, asks: true },
    { text: t("lesson-odd-loops-ask-odd"), body: <OddLoop {...rows.oddLoop} />, asks: true },
    { text: t("lesson-odd-loops-ask-lost"), body: <LostLoop {...rows.lostLoop} />, asks: true },
    { text: t("lesson-odd-loops-play"), body: <PlayRow {...rows.lostLoop} owlStarts pad /> },
  ],
});
