// What Tenpenny's lessons are made of. Every answer is read from the engine's board.
import type { ComponentChildren } from "preact";
import { ask, type KeysOf } from "../engine/ask";
import type { Board, Color } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { useAsk } from "../engine/use-reply";
import { EmbeddedGame } from "../play/embedded";
import { useExercise } from "../puzzles/exercise";
import { WhichIsMissing } from "../puzzles/questions";
import { KeyedPentagon, type Showing } from "../tenpenny/pentagon";
import { PennyTable } from "../tenpenny/table";
import { allOf, colorName, optionsOf, t } from "../words";
import { Prediction } from "./prediction";

export function WithBoard(props: {
  position: string;
  children: (board: Board) => ComponentChildren;
}) {
  const board = useAsk("page/board", { position: props.position }).latest?.board;
  return board ? props.children(board) : null;
}

export function OnTheTable({ position }: { position: string }) {
  return (
    <div class="felt felt-tenpenny">
      <WithBoard position={position}>{(board) => <PennyTable coins={board.coins} />}</WithBoard>
    </div>
  );
}

interface DrawnProps {
  board: Board;
  before: Showing;
  after: Showing;
  starred?: Color[];
}

/** The picture, which shows more once the step's question is answered. */
export function Drawn({ board, before, after, starred }: DrawnProps) {
  const { answer } = useExercise();
  return (
    <div class="card drawn">
      <KeyedPentagon board={board} show={answer ? after : before} starred={answer && starred} />
    </div>
  );
}

export const colorOptions = (colors: Color[]): Record<string, string> =>
  optionsOf(colors, (color) => t("lesson-color", { color: colorName(color) }));

export function HowManySuspects({ position, among }: { position: string; among: string[] }) {
  return (
    <WithBoard position={position}>
      {(board) => (
        <>
          <Drawn board={board} before="unseen" after="suspects" />
          <Prediction
            question={t("lesson-how-many-suspects")}
            options={optionsOf(among, String)}
            answer={String(board.candidates.length)}
          >
            <p>
              {t("lesson-suspects-left", {
                colors: allOf(board.witness.colors.map(colorName)),
                suspects: board.candidates.length,
              })}
            </p>
          </Prediction>
        </>
      )}
    </WithBoard>
  );
}

export function Missing({ position }: { position: string }) {
  return (
    <WithBoard position={position}>
      {(board) => <WhichIsMissing board={board} question={t("puzzles-question-tenpenny")} />}
    </WithBoard>
  );
}

type Deal = KeysOf<"new-tenpenny"> & { drawn?: boolean; byTheRule?: boolean };

/** The game is kept with the lesson, apart from the recent games. */
export function PlayTenpenny({ drawn, byTheRule, ...deal }: Deal) {
  const name = `${useExercise().name}/game`;
  const start = () => ask("new-tenpenny", { ...deal, seed: randomSeed() });
  return <EmbeddedGame name={name} start={start} drawn={drawn} byTheRule={byTheRule} />;
}
