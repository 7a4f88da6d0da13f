// The lesson that ends the question: can the first player always avoid losing?
import type { RowOpening } from "../../engine/protocol";
import { useAsk } from "../../engine/use-reply";
import { sumsOf } from "../../row/words";
import { amounts, t } from "../../words";
import { YesOrNo } from "../prediction";
import { asking, playing } from "../step";
import type { LaidCoins, LessonCoins } from "./coins";
import { FusionPad } from "./fusion-pad";
import { PlayRow, playingWithPad } from "./play-row";
import { FirstMove, Pictured, WhoWins } from "./table";

function EvenLoop(loop: LaidCoins) {
  return (
    <Pictured {...loop} striped>
      {(facts) => (
        <YesOrNo
          question={t("lesson-odd-loops-even-question")}
          answer={facts.best.result !== "loss"}
        >
          <p>{t("lesson-odd-loops-even", sumsOf(facts))}</p>
        </YesOrNo>
      )}
    </Pictured>
  );
}

/** How to put a value on an opening by hand. */
function ValueOfCut({ coins, coin_set: set }: RowOpening) {
  const explained = useAsk("solve-row", { coins, loop: true, explain: true }).reply?.explanation;
  const cut = explained?.openings?.find(({ place }) => place === explained.opening);
  if (!explained || !cut) return null;
  const figures = amounts({ coin: cut.coin, rest: cut.rest, by: cut.margin }, set);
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

function OddLoop(loop: LaidCoins) {
  return <FirstMove {...loop}>{(facts) => <ValueOfCut {...facts} />}</FirstMove>;
}

function LostLoop(loop: LaidCoins) {
  return (
    <WhoWins {...loop} valued>
      {({ best }) => (
        <>
          <p>{t("lesson-odd-loops-lost", { first: best.mine, second: best.theirs })}</p>
          <p>{t("lesson-odd-loops-least")}</p>
          <p class="note">{t("lesson-odd-loops-credit")}</p>
        </>
      )}
    </WhoWins>
  );
}

export const oddLoopSteps = (rows: LessonCoins) => [
  asking(t("lesson-odd-loops-ask-even"), <EvenLoop {...rows.evenLoop} />),
  asking(t("lesson-odd-loops-ask-odd"), <OddLoop {...rows.oddLoop} />),
  asking(t("lesson-odd-loops-ask-lost"), <LostLoop {...rows.lostLoop} />),
  playingWithPad(t("lesson-odd-loops-play"), { ...rows.lostLoop, owlStarts: true }, "adds"),
  playing(t("lesson-odd-loops-alone"), <PlayRow {...rows.oddLoopGame} />),
];
