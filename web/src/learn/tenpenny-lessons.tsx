import { type Color, facesOf } from "../engine/protocol";
import { useStepState } from "../puzzles/exercise";
import { inventorsLayout, inventorsTurns, positionOf } from "../tenpenny/example";
import { Grid, markFrom } from "../tenpenny/grid";
import { Pentagon } from "../tenpenny/pentagon";
import { PennyTable } from "../tenpenny/table";
import { foundAt, reasoning } from "../tenpenny/words";
import { TurnLine } from "../ui/spoken";
import { colorName, sentences, t } from "../words";
import { Prediction, YesOrNo } from "./prediction";
import { asking, showing } from "./step";
import {
  colorOptions,
  Drawn,
  HowManySuspects,
  Missing,
  OnTheTable,
  PlayTenpenny,
  useBoard,
} from "./tenpenny-parts";

function CanBeMissing(props: { position: string; color: Color; moral: string }) {
  const possible = useBoard(props.position)?.candidates.flatMap(facesOf);
  const question = t("lesson-can-be-missing", { color: colorName(props.color) });
  return (
    <>
      <OnTheTable position={props.position} />
      {possible && (
        <YesOrNo question={question} answer={possible.includes(props.color)}>
          <p>{props.moral}</p>
        </YesOrNo>
      )}
    </>
  );
}

function WhichIsUsedUp({ position }: { position: string }) {
  const board = useBoard(position);
  if (!board) return null;
  return (
    <>
      <Drawn board={board} before="unseen" after="suspects" />
      <Prediction
        question={t("lesson-counting-which")}
        options={colorOptions(board.set.colors)}
        answer={board.witness.colors.join()}
      >
        <p>{reasoning(board)}</p>
        <p>{t("lesson-counting-suspects")}</p>
      </Prediction>
    </>
  );
}

const inventorsPosition = (turns: number) =>
  positionOf(inventorsLayout, inventorsTurns.slice(0, turns));

/** The pupil makes the inventor's turns, from one count of them to another. */
function FollowInventor({ from, to, drawn }: { from: number; to: number; drawn?: boolean }) {
  const [turns, setTurns] = useStepState("turns", from);
  const next = turns < to ? inventorsTurns[turns] : undefined;
  const previous = turns > from ? (inventorsTurns[turns - 1] ?? 0) : 0;
  const prompt = next ? t("lesson-example-turn", { number: next }) : t("lesson-example-go-on");
  const board = useBoard(inventorsPosition(turns));
  if (!board) return null;
  return (
    <div class="felt felt-tenpenny guided">
      <TurnLine text={sentences(foundAt(board, previous), prompt)} />
      <div class="beside">
        <PennyTable
          coins={board.coins}
          canTurn={(number) => number === next}
          onTurn={() => setTurns(turns + 1)}
        />
        <div class="card">
          {drawn ? (
            <Pentagon board={board} show="unseen" />
          ) : (
            <Grid
              set={board.set}
              label={t("tenpenny-notes")}
              markOf={(pair) => markFrom(board, pair, false)}
            />
          )}
        </div>
      </div>
    </div>
  );
}

export const exampleSteps = () => [
  showing(t("lesson-example-begin"), <FollowInventor from={0} to={2} />),
  asking(
    t("lesson-example-pause"),
    <CanBeMissing position={inventorsPosition(2)} color="R" moral={t("lesson-example-reds")} />,
  ),
  showing(t("lesson-example-resume"), <FollowInventor from={2} to={5} />),
  asking(t("lesson-example-end"), <Missing position={inventorsPosition(5)} />),
  showing(t("lesson-example-play"), <PlayTenpenny dealer="toss" />),
];

export const countingSteps = () => [
  asking(
    t("lesson-counting-ask"),
    <CanBeMissing position="R G R B R" color="R" moral={t("lesson-counting-moral")} />,
  ),
  showing(t("lesson-counting-picture"), <FollowInventor from={0} to={2} drawn />),
  asking(t("lesson-counting-used-up"), <WhichIsUsedUp position={inventorsPosition(2)} />),
  asking(
    t("lesson-counting-again"),
    <HowManySuspects position="R R R R G G G B O" among={["1", "3", "6"]} />,
  ),
  asking(t("lesson-counting-pairs"), <Missing position="R/O G B R G/Y B/R R B G" />),
  showing(
    t("lesson-counting-play"),
    <PlayTenpenny layout="R/G G/B R/B B/O R/O G/Y O/Y R/Y B/Y" drawn />,
  ),
];
