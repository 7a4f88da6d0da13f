// A game of Row in progress, on its own screen or inside a lesson.
import { useRef } from "preact/hooks";
import { ask } from "../engine/ask";
import type { RowView } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import type { OwnScreen } from "../play/own-screen";
import type { GoalKind } from "../play/reaches";
import { ReviewPanel } from "../play/review";
import { latestSum } from "../play/stage";
import { Tools } from "../play/toolbar";
import { type Match, useComputer, useHelp } from "../play/use-match";
import { Problem } from "../ui/problem";
import { TurnLine } from "../ui/spoken";
import { useWidth } from "../ui/use-width";
import { amount, sentences, t } from "../words";
import { AddingUp, askForSum } from "./adding";
import { RowBoard } from "./board";
import { bestPlaces } from "./choices";
import { RowHintPanel } from "./hint";
import { liesStraight } from "./layout";
import { Pile } from "./pile";
import { seatOf } from "./players";
import { headline, RowResult, rowReviewWords } from "./result";
import { ValuesKey } from "./values-key";
import { took, turnToTake } from "./words";

function commentary(view: RowView, straight: boolean) {
  if (view.finished) return headline(view);
  const mover = seatOf(view, view.mover);
  const begun = view.move_count > 0;
  return sentences(
    begun && took(view, view.move_count - 1, straight),
    mover.computer ? t("row-thinking", mover) : turnToTake(mover, view.setup.loop && !begun),
  );
}

interface Props {
  match: Match<RowView>;
  practice?: boolean;
  striped?: boolean;
  screen?: OwnScreen;
  /** The result says if it was missed. */
  goal?: GoalKind;
}

export function RowGame({ match, practice = false, striped, screen, goal }: Props) {
  const { view, turn, hint } = match;
  const { coin_set } = view;
  const piles = useRef<HTMLDivElement>(null);
  const straight = liesStraight(view.coins.length, view.setup.loop, useWidth(piles));
  const last = view.moves.at(-1);
  const sum = practice ? latestSum(view, match.kept) : undefined;
  const owed = sum && !sum.done ? last : undefined;
  const ended = view.finished && !owed;

  useComputer(match, owed !== undefined);
  const helping = useHelp(match) && !owed;
  const { reply } = useReply(helping ? turn : undefined, () =>
    ask("hint", { record: view.record }),
  );
  const advice = reply && "endings" in reply ? reply : undefined;
  const choices = advice?.endings ?? [];
  const canTake = match.yourMove && !owed;
  const take = (move: number) =>
    canTake &&
    match.act((record) => ask("play", { record, move }), practice ? askForSum : undefined);
  const seats = [seatOf(view, 0), seatOf(view, 1)];
  if (seats[0]?.computer) seats.reverse();
  const praise =
    sum?.done && last && t("adding-right", { total: amount(view.totals[last.player], coin_set) });
  const news = owed ? t("adding-prompt") : sentences(praise, commentary(view, straight));

  return (
    <div class="stack">
      <div class="felt felt-row">
        <div ref={piles} class="piles">
          {seats.map((seat) => (
            <Pile
              key={seat.player}
              view={view}
              seat={seat}
              active={!ended && seat.player === (owed?.player ?? view.mover)}
              hidden={practice && !ended}
            />
          ))}
        </div>
        <TurnLine text={news} />
        <RowBoard
          coins={view.coins}
          coin_set={coin_set}
          loop={view.setup.loop}
          taken={view.moves.map((move) => move.place)}
          legal={canTake ? view.legal : []}
          values={match.showValues ? choices : []}
          starred={hint === "move" ? bestPlaces(choices) : []}
          striped={striped}
          remembered={ended}
          turn={turn}
          onTake={take}
        />
      </div>
      <Tools match={match} screen={screen} paused={owed !== undefined} />
      <Problem fault={match.fault} />
      {owed && <AddingUp key={sum?.places} match={match} move={owed} />}
      {ended && <RowResult {...{ match, screen, goal }} />}
      {match.reviewing && <ReviewPanel match={match} words={rowReviewWords(view, straight)} />}
      <RowHintPanel
        step={hint}
        view={view}
        hint={advice}
        straight={straight}
        practice={practice}
        links={screen !== undefined}
      />
      {match.showValues && !ended && <ValuesKey values={choices} />}
    </div>
  );
}
