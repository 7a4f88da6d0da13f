// A match on the screen: its view, the computer's moves, and how much help is showing. What is
// kept is the truth, so every tab that shows the game follows it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Fault, Game, View } from "../engine/protocol";
import { settings } from "../shell/settings";
import { openDialogs } from "../ui/dialog";
import { type KeptGame, keptGame, unkeptGame } from "./kept";
import { stageOf } from "./stage";

/** Long enough to watch the last coin move. */
const computerPause = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 400 : 1000);

export type HintStep = "none" | "reason" | "move";

type Request = (record: string) => Promise<View>;
type AlsoKeep<V = View> = (next: V, kept: KeptGame) => Partial<KeptGame>;

export interface Match<V extends View = View> {
  view: V;
  /** Changes when the coins do, and not when help is noted in the record. */
  turn: number;
  kept: KeptGame;
  fault: Fault | undefined;
  hintsAllowed: boolean;
  readOnly: boolean;
  hint: HintStep;
  showValues: boolean;
  reviewing: boolean;
  /** Whether a person is to move, so that hints make sense. */
  yourMove: boolean;
  /** Changes the game, unless the last change is unanswered or another tab got there first. */
  act(request: Request, alsoKeep?: AlsoKeep<V>): void;
  /** Keeps notes or sums with the game. */
  keep(part: Partial<KeptGame>): void;
  /** Has the record own up to help. */
  noteHint(): void;
  setHint(step: HintStep): void;
  setShowValues(show: boolean): void;
  setReviewing(show: boolean): void;
}

export type MatchOf<G extends Game> = Match<Extract<View, { game: G }>>;

export const isOf = <G extends Game>(game: G, match: Match): match is MatchOf<G> =>
  match.view.game === game;

export interface MatchOptions {
  /** What to keep it under, such as "lesson/greedy/2". Without a name it ends with the screen. */
  name?: string;
  /** Deals or opens the game, if none is kept yet. */
  start?: () => Promise<View>;
  /** Shows the game and its review, and takes no moves. */
  readOnly?: boolean;
  /** Called when the game opens, and whenever it, its notes or its sums change. */
  onChange?: (view: View, kept: KeptGame) => void;
}

let justDealt: View | undefined;

/** Saves asking for a view again, so that its screen comes up without a blink. */
export function expectView(view: View) {
  justDealt = view;
}

/** The view of the kept record, and a way to change both together. */
function useKeptView({ name, start }: MatchOptions) {
  const slot = useMemo(() => (name ? keptGame(name) : unkeptGame()), [name]);
  const kept = slot.use();
  const [{ view, turn }, setShown] = useState({
    view: justDealt?.record === kept.record ? justDealt : undefined,
    turn: 0,
  });
  const [fault, setFault] = useState<Fault>();
  const shownRecord = useRef(view?.record);

  const change = async (from: string, request: Request, turns = 1, alsoKeep?: AlsoKeep) => {
    const next = await request(from);
    const now = slot.get();
    if (now.record !== from) return slot.change({});
    shownRecord.current = next.record;
    setShown((old) => ({ view: next, turn: old.turn + turns }));
    setFault(undefined);
    const kept = { record: next.record, ...alsoKeep?.(next, now) };
    const part = { ...kept, stage: stageOf(next, { ...now, ...kept }) };
    // Only following another tab must write nothing, or it could overwrite that tab's next move.
    if (part.record !== from || part.stage !== now.stage || alsoKeep) slot.change(part);
  };
  useLayoutEffect(() => {
    if (kept.record === shownRecord.current) return;
    const open = (record: string) => (record || !start ? ask("open", { record }) : start());
    change(kept.record, open).catch(setFault);
  }, [kept.record]);

  const queue = useRef<Promise<void>>(Promise.resolve());
  const enqueue = (request: Request, turns: number, alsoKeep?: AlsoKeep) => {
    queue.current = queue.current
      .then(() => change(shownRecord.current ?? "", request, turns, alsoKeep))
      .catch(setFault);
    return queue.current;
  };
  return { view, turn, kept, fault, keep: slot.change, enqueue };
}

/** Give its component a new `key` for another name. */
export function useMatch(options: MatchOptions) {
  const { view, turn, kept, fault, keep, enqueue } = useKeptView(options);
  const readOnly = options.readOnly ?? false;
  const hintsAllowed = settings.use().hints && !readOnly;
  // A hint and a review belong to one turn.
  const [hinted, setHinted] = useState({ turn, step: "none" as HintStep });
  const [reviewedTurn, setReviewedTurn] = useState<number>();
  const [showValues, setShowValues] = useState(false);
  const acting = useRef(false);
  useLayoutEffect(() => {
    if (view?.record === kept.record) options.onChange?.(view, kept);
  }, [view, kept]);

  if (!view) return { fault };
  const match: Match = {
    view,
    turn,
    kept,
    fault,
    hintsAllowed,
    readOnly,
    hint: hintsAllowed && hinted.turn === turn ? hinted.step : "none",
    showValues: hintsAllowed && showValues,
    reviewing: readOnly || reviewedTurn === turn,
    yourMove: !view.finished && !view.computer_to_move && !readOnly,
    async act(request, alsoKeep) {
      if (acting.current) return;
      acting.current = true;
      await enqueue(request, 1, alsoKeep);
      acting.current = false;
    },
    keep: (part) => keep({ ...part, stage: stageOf(view, { ...kept, ...part, stage: "begun" }) }),
    noteHint: () => enqueue((record) => ask("page/note-hint", { record }), 0),
    setHint: (step) => setHinted({ turn, step }),
    setShowValues,
    setReviewing: (show) => setReviewedTurn(show ? turn : undefined),
  };
  return { match };
}

/** Lets the computer move, after a pause, when it is its turn and the board can be seen. */
export function useComputer(match: Match, wait = false) {
  const covered = openDialogs.use() > 0;
  const due = match.view.computer_to_move && !(wait || covered || match.fault || match.readOnly);
  useLayoutEffect(() => {
    if (!due) return;
    const move = () => document.hidden || match.act((record) => ask("play-computer", { record }));
    const timer = setInterval(move, computerPause());
    return () => clearInterval(timer);
  }, [due, match.turn]);
}

/** Whether the solver's figures are wanted. Showing them, or `otherHelp`, is noted as a hint. */
export function useHelp(match: Match, otherHelp = false) {
  const wanted = match.yourMove && (match.showValues || match.hint !== "none");
  const helped = wanted || (otherHelp && match.yourMove && match.hintsAllowed);
  const unnoted = helped && !match.view.hints;
  useLayoutEffect(() => {
    if (unnoted) match.noteHint();
  }, [unnoted, match.turn]);
  return wanted;
}
