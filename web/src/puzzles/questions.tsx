// The two questions that puzzles and lessons ask.
import type { Board, Pair, RowOpening } from "../engine/protocol";
import { RowBoard } from "../row/board";
import { bestPlaces, Choices } from "../row/choices";
import { Grid, markFrom } from "../tenpenny/grid";
import { PennyTable } from "../tenpenny/table";
import { WhyOnTable } from "../tenpenny/why";
import { TurnLine } from "../ui/spoken";
import { t } from "../words";
import { type Posed, useExercise } from "./exercise";
import { Verdict } from "./verdict";

export function WhichCoinFirst({ facts, question, children }: Posed & { facts: RowOpening }) {
  const { answer, give } = useExercise();
  const picked = answer && Number(answer.picked);
  const best = bestPlaces(facts.endings);
  const legal = picked ? [] : facts.endings.map((choice) => choice.place);
  // The coin that was picked comes first, since the verdict above it is about that one.
  const compared = [
    ...facts.endings.filter(({ place }) => place === picked),
    ...facts.endings.filter((it) => it.place !== picked && (it.best || !facts.loop)),
  ];
  return (
    <>
      <div class="felt felt-row">
        <TurnLine text={question} />
        <RowBoard
          {...facts}
          legal={legal}
          values={picked ? facts.endings : []}
          starred={picked ? best : []}
          onTake={(place) =>
            legal.includes(place) && give({ picked: String(place), right: best.includes(place) })
          }
        />
      </div>
      {picked && (
        <Verdict>
          <Choices {...facts} choices={compared} />
          {children}
        </Verdict>
      )}
    </>
  );
}

export function WhichIsMissing({ board, question, children }: Posed & { board: Board }) {
  const { answer, give } = useExercise();
  const picked = answer?.picked as Pair | undefined;
  const pick = (pair: Pair) => give({ picked: pair, right: board.candidates.includes(pair) });
  return (
    <>
      <div class="felt felt-tenpenny">
        <TurnLine text={question} />
        <div class="beside">
          <PennyTable coins={board.coins} />
          <div class="card">
            <Grid
              set={board.set}
              label={t("tenpenny-which-missing")}
              markOf={(pair) => markFrom(board, pair, picked !== undefined)}
              onPick={picked ? undefined : pick}
            />
          </div>
        </div>
      </div>
      {picked && (
        <Verdict>
          <WhyOnTable board={board} coin={picked} />
          {children}
        </Verdict>
      )}
    </>
  );
}
