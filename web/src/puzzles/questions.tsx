// The questions that puzzles and lessons ask.
import { useLayoutEffect } from "preact/hooks";
import type { Board, Pair, RowOpening } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { RowBoard } from "../row/board";
import { bestPlaces, Choices } from "../row/choices";
import { stored } from "../shell/storage";
import { Grid, markFrom } from "../tenpenny/grid";
import { TurnMaths, turnHeading, turnReason } from "../tenpenny/hint";
import { Pentagon } from "../tenpenny/pentagon";
import { TheRule } from "../tenpenny/rule";
import { PennyTable } from "../tenpenny/table";
import { WhyOnTable } from "../tenpenny/why";
import { reasoning } from "../tenpenny/words";
import { Button } from "../ui/button";
import { TurnLine } from "../ui/spoken";
import { allOf, pairWords, t } from "../words";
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
      <div class="felt felt-tenpenny picking">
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

export const suspectsWords = (board: Board) =>
  t("puzzles-suspects-are", { pairs: allOf(board.candidates.map(pairWords)) });

type SuspectsProps = Posed & { board: Board; deciding: Pair | undefined };

/** As in a game's notes, a tap crosses a coin off. Those that are left are the answer. */
export function WhichAreSuspects({ board, deciding, question, children }: SuspectsProps) {
  const { name, answer, give } = useExercise();
  const kept = stored<Pair[]>(`${name}/crossed`, []);
  const crossed = kept.use();
  const left = board.set.pairs.filter((it) => !board.seen.includes(it) && !crossed.includes(it));
  const cross = (pair: Pair) =>
    kept.set(crossed.includes(pair) ? crossed.filter((it) => it !== pair) : [...crossed, pair]);
  const check = () => give({ picked: left.join(" "), right: `${left}` === `${board.candidates}` });
  useLayoutEffect(() => {
    if (answer) kept.forget();
  }, [answer?.picked]);
  return (
    <>
      <div class="felt felt-tenpenny picking">
        <TurnLine text={question} />
        <div class="beside">
          <PennyTable coins={board.coins} />
          <div class="card stack">
            <Grid
              set={board.set}
              label={question}
              markOf={(it) =>
                board.seen.includes(it)
                  ? "seen"
                  : (answer?.picked ?? left).includes(it)
                    ? "open"
                    : "crossed"
              }
              onPick={answer ? undefined : cross}
            />
            {!answer && (
              <Button primary icon="tick" unavailable={left.length === 0} onClick={check}>
                {t("puzzles-check")}
              </Button>
            )}
          </div>
        </div>
      </div>
      <Verdict>
        <p>{suspectsWords(board)}</p>
        {deciding && !answer?.right ? (
          <WhyOnTable board={board} coin={deciding} />
        ) : (
          <div class="why">
            <p>{reasoning(board)}</p>
            <Pentagon board={board} show="suspects" />
          </div>
        )}
        {children}
      </Verdict>
    </>
  );
}

export function WhichToTurn({ board, question, children }: Posed & { board: Board }) {
  const { answer, give } = useExercise();
  const advice = useAsk("hint", { position: board.position }).reply;
  const turn = (number: number) => {
    const top = board.coins[number - 1]?.top;
    if (top) give({ picked: top, right: board.rule.colors.includes(top) });
  };
  return (
    <>
      <div class="felt felt-tenpenny which-to-turn">
        <TurnLine text={question} />
        <div class="beside">
          <PennyTable
            coins={board.coins}
            canTurn={() => !answer}
            values={answer && advice?.turns}
            starred={answer && advice?.colors}
            onTurn={turn}
          />
          <div class="card">
            <Pentagon
              board={board}
              show={answer ? "counts" : "unseen"}
              starred={answer && advice?.colors}
            />
          </div>
        </div>
      </div>
      {!answer && (
        <details class="rules">
          <summary>{t("puzzles-rule")}</summary>
          <p>{t("suspects-cross-off")}</p>
          <TheRule />
        </details>
      )}
      {advice && (
        <Verdict>
          <h3>{turnHeading(advice)}</h3>
          <p>{turnReason(advice)}</p>
          <p class="note">{t("tenpenny-values-key")}</p>
          <TurnMaths advice={advice} />
          {children}
        </Verdict>
      )}
    </>
  );
}
