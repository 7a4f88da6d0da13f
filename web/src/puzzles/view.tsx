// A puzzle, on its own screen or inside set work. The engine sets it and judges the answer.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import { useReply } from "../engine/use-reply";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { type PuzzleName, puzzleAddress } from "./address";
import { type Answer, ExerciseContext } from "./exercise";
import { WhichCoinFirst, WhichIsMissing } from "./questions";

const askPuzzle = ({ game, level, number, coins }: PuzzleName, answer?: string) =>
  ask("puzzle", { game, level, number, coins, answer });

interface Props extends PuzzleName {
  /** A move as the engine spells it: "3" or "B/Y". */
  answer?: string;
  onAnswer?: (answer: string, right: boolean) => void;
  /** Shown with the explanation. */
  children?: ComponentChildren;
}

export function PuzzleView({ answer: picked, onAnswer, children, ...puzzle }: Props) {
  const name = puzzleAddress(puzzle);
  const [fresh, setFresh] = useState(false);
  const { latest, fault } = useReply(`${name} ${picked}`, async () => {
    const reply = await askPuzzle(puzzle, picked || undefined);
    return { reply, answer: picked ? { picked, right: reply.right === true } : undefined };
  });
  if (!latest) return <Problem fault={fault} />;
  const { reply, answer } = latest;
  const give = async ({ picked }: Answer) => {
    setFresh(true);
    onAnswer?.(picked, (await askPuzzle(puzzle, picked)).right === true);
  };
  const question = t(`puzzles-question-${reply.game}`);
  return (
    <ExerciseContext.Provider value={{ name, answer, fresh, give }}>
      {reply.game === "row" ? (
        <WhichCoinFirst facts={reply} question={question}>
          {children}
        </WhichCoinFirst>
      ) : (
        <WhichIsMissing board={reply.board} question={question}>
          {children}
        </WhichIsMissing>
      )}
    </ExerciseContext.Provider>
  );
}
