// A lesson's coins on the table, with what the engine knows about them.
import type { ComponentChildren } from "preact";
import type { RowOpening } from "../../engine/protocol";
import { useAsk } from "../../engine/use-reply";
import { useExercise } from "../../puzzles/exercise";
import { WhichCoinFirst } from "../../puzzles/questions";
import { RowBoard } from "../../row/board";
import { Problem } from "../../ui/problem";
import { optionsOf, t } from "../../words";
import { Prediction } from "../prediction";
import type { LaidCoins } from "./coins";

type FromFacts = { children: (facts: RowOpening) => ComponentChildren };

export function WithFacts({ coins, loop, set, children }: LaidCoins & FromFacts) {
  const { reply, fault } = useAsk("hint", { coins, loop, source: set });
  return reply ? children(reply) : <Problem fault={fault} />;
}

interface Props extends LaidCoins, FromFacts {
  striped?: boolean;
  taken?: number[];
  /** Shows what each opening is worth, once the question has been answered. */
  valued?: boolean;
}

export function Pictured({ children, striped, taken, valued, ...coins }: Props) {
  const shown = useExercise().answer && valued;
  return (
    <WithFacts {...coins}>
      {(facts) => (
        <>
          <div class="felt felt-row">
            <RowBoard
              {...facts}
              striped={striped}
              taken={taken}
              values={shown ? facts.endings : []}
            />
          </div>
          {children(facts)}
        </>
      )}
    </WithFacts>
  );
}

/** Here and below, the children explain the answer. */
export function WhoWins({ children, ...table }: Props) {
  const options = optionsOf(["win", "loss", "draw"], (result) => t(`lesson-who-wins-${result}`));
  return (
    <Pictured {...table}>
      {(facts) => (
        <Prediction question={t("lesson-who-wins")} options={options} answer={facts.best.result}>
          {children(facts)}
        </Prediction>
      )}
    </Pictured>
  );
}

export function FirstMove({ children, ...coins }: LaidCoins & FromFacts) {
  return (
    <WithFacts {...coins}>
      {(facts) => (
        <WhichCoinFirst facts={facts} question={t("lesson-which-first")}>
          {children(facts)}
        </WhichCoinFirst>
      )}
    </WithFacts>
  );
}
