// A lesson's coins on the table, with what the engine knows about them.
import type { ComponentChildren } from "preact";
import type { RowOpening } from "../../engine/protocol";
import { useAsk } from "../../engine/use-reply";
import { useExercise } from "../../puzzles/exercise";
import { RowBoard } from "../../row/board";
import { Problem } from "../../ui/problem";
import type { Coins } from "./coins";

type Props = Coins & { children: (facts: RowOpening) => ComponentChildren };

export function WithFacts({ coins, loop, set, children }: Props) {
  const { reply, fault } = useAsk("hint", { coins, loop, source: set });
  return reply ? children(reply) : <Problem fault={fault} />;
}

interface Look {
  striped?: boolean;
  taken?: number[];
  /** Shows what each opening is worth, once the question has been answered. */
  valued?: boolean;
}

export function Pictured({ children, striped, taken, valued, ...coins }: Props & Look) {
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
