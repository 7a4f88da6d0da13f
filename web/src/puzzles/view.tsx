// A puzzle, on its own screen or inside set work. The engine sets it and judges the answer.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { RowPuzzle, TenpennyPuzzle } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { gameOf, kindOf, type PuzzleName, puzzleAddress } from "./address";
import { type Answer, ExerciseContext } from "./exercise";
import { WhichAreSuspects, WhichCoinFirst, WhichIsMissing, WhichToTurn } from "./questions";

export function askPuzzle<Kind extends PuzzleName["kind"]>(
  { kind, level, number, coins }: PuzzleName & { kind: Kind },
  answer?: string,
) {
  const question = (["suspects", "turn"] as const).find((it) => it === kind);
  const reply = ask("puzzle", { game: gameOf(kind), question, level, number, coins, answer });
  return reply as Promise<Kind extends "row" ? RowPuzzle : TenpennyPuzzle>;
}

function Asked({
  reply,
  children,
}: { reply: RowPuzzle | TenpennyPuzzle } & Pick<Props, "children">) {
  const posed = { question: t(`puzzles-question-${kindOf(reply)}`), children };
  if (reply.game === "row") return <WhichCoinFirst facts={reply} {...posed} />;
  if (reply.question === "turn") return <WhichToTurn board={reply.board} {...posed} />;
  if (reply.question === "missing") return <WhichIsMissing board={reply.board} {...posed} />;
  return <WhichAreSuspects board={reply.board} deciding={reply.why?.coin} {...posed} />;
}

interface Props extends PuzzleName {
  /** Where half an answer is kept, if it is one pupil's. */
  scope?: string;
  /** As the engine spells it: "3", "B/Y" or "R/G B/Y". */
  answer?: string;
  onAnswer?: (answer: string, right: boolean) => void;
  /** Shown with the explanation. */
  children?: ComponentChildren;
}

export function PuzzleView({ scope, answer: picked, onAnswer, children, ...puzzle }: Props) {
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
  return (
    <ExerciseContext.Provider value={{ name: scope ?? name, answer, fresh, give }}>
      <Asked key={name} reply={reply}>
        {children}
      </Asked>
    </ExerciseContext.Provider>
  );
}
