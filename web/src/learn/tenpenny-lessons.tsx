import { BothFaces, Penny } from "../art/penny";
import { type Board, type Color, facesOf, pairOf } from "../engine/protocol";
import { useStepState } from "../puzzles/exercise";
import { Grid, markFrom } from "../tenpenny/grid";
import { KeyedPentagon } from "../tenpenny/pentagon";
import { PennyTable } from "../tenpenny/table";
import { found, reasoning } from "../tenpenny/words";
import { TurnLine } from "../ui/spoken";
import { colorName, sentences, t } from "../words";
import type { Lesson } from "./lesson";
import { Prediction } from "./prediction";
import { ruleLesson } from "./rule-lesson";
import {
  colorOptions,
  Drawn,
  HowManySuspects,
  Missing,
  OnTheTable,
  PlayTenpenny,
  WithBoard,
} from "./tenpenny-parts";

function CanBeMissing(props: { position: string; color: Color; moral: string }) {
  return (
    <>
      <OnTheTable position={props.position} />
      <WithBoard position={props.position}>
        {(board) => (
          <Prediction
            question={t("lesson-can-be-missing", { color: colorName(props.color) })}
            options={{ yes: t("learn-yes-or-no-yes"), no: t("learn-yes-or-no-no") }}
            answer={board.candidates.flatMap(facesOf).includes(props.color) ? "yes" : "no"}
          >
            <p>{props.moral}</p>
          </Prediction>
        )}
      </WithBoard>
    </>
  );
}

function WhichIsUsedUp({ position }: { position: string }) {
  return (
    <WithBoard position={position}>
      {(board) => (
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
      )}
    </WithBoard>
  );
}

const inventorsLayout = "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G".split(" ");
const inventorsTurns = [4, 5, 9, 7, 6];

function inventorsPosition(turns: number) {
  const turned = inventorsTurns.slice(0, turns);
  return inventorsLayout.map((coin, at) => (turned.includes(at + 1) ? coin : coin[0])).join(" ");
}

/** The pupil makes the inventor's turns, from one count of them to another. */
function FollowInventor({ from, to, drawn }: { from: number; to: number; drawn?: boolean }) {
  const [turns, setTurns] = useStepState("turns", from);
  const next = turns < to ? inventorsTurns[turns] : undefined;
  const previous = turns > from ? (inventorsTurns[turns - 1] ?? 0) : 0;
  const news = ({ coins }: Board) => {
    const coin = coins[previous - 1];
    return coin?.under ? found(previous, pairOf(coin.top, coin.under)) : "";
  };
  const prompt = next ? t("lesson-example-turn", { number: next }) : t("lesson-example-go-on");
  return (
    <WithBoard position={inventorsPosition(turns)}>
      {(board) => (
        <div class="felt felt-tenpenny guided">
          <TurnLine text={sentences(news(board), prompt)} />
          <div class="beside">
            <PennyTable
              coins={board.coins}
              canTurn={(number) => number === next}
              onTurn={() => setTurns(turns + 1)}
            />
            <div class="card">
              {drawn ? (
                <KeyedPentagon board={board} show="unseen" />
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
      )}
    </WithBoard>
  );
}

export const tenpennyLessons = (): Lesson[] => [
  {
    name: "example",
    title: t("lesson-example-title"),
    picture: <Penny color="G" />,
    steps: [
      { text: t("lesson-example-begin"), body: <FollowInventor from={0} to={2} /> },
      {
        text: t("lesson-example-pause"),
        body: (
          <CanBeMissing
            position={inventorsPosition(2)}
            color="R"
            moral={t("lesson-example-reds")}
          />
        ),
        asks: true,
      },
      { text: t("lesson-example-resume"), body: <FollowInventor from={2} to={5} /> },
      {
        text: t("lesson-example-end"),
        body: <Missing position={inventorsPosition(5)} />,
        asks: true,
      },
      { text: t("lesson-example-play"), body: <PlayTenpenny dealer="toss" /> },
    ],
  },
  {
    name: "counting",
    title: t("lesson-counting-title"),
    picture: <BothFaces pair="R/Y" />,
    steps: [
      {
        text: t("lesson-counting-ask"),
        body: <CanBeMissing position="R G R B R" color="R" moral={t("lesson-counting-moral")} />,
        asks: true,
      },
      { text: t("lesson-counting-picture"), body: <FollowInventor from={0} to={2} drawn /> },
      {
        text: t("lesson-counting-used-up"),
        body: <WhichIsUsedUp position={inventorsPosition(2)} />,
        asks: true,
      },
      {
        text: t("lesson-counting-again"),
        body: <HowManySuspects position="R R R R G G G B O" among={["1", "3", "6"]} />,
        asks: true,
      },
      {
        text: t("lesson-counting-pairs"),
        body: <Missing position="R/O G B R G/Y B/R R B G" />,
        asks: true,
      },
      {
        text: t("lesson-counting-play"),
        body: <PlayTenpenny layout="R/G G/B R/B B/O R/O G/Y O/Y R/Y B/Y" drawn />,
      },
    ],
  },
  ruleLesson(),
];
