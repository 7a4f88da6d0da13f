// What the engine is asked and replies: the JavaScript package's types, and the page's own.
import type { Pupil, Task } from "../../../js/src/marks";
import type * as reply from "../../../js/src/replies";
import type { Coins, Requests } from "../../../js/src/requests";

export type * from "../../../js/src/marks";
export type * from "../../../js/src/replies";

export const pairOf = (top: reply.Color, under: reply.Color): reply.Pair => `${top}/${under}`;
export const facesOf = (pair: reply.Pair) => pair.split("/") as [reply.Color, reply.Color];

type Saved = Requests["open"][0];

/** Each request by name: its keys, and its reply. */
export interface PageRequests extends Requests {
  "page/again": [Saved, reply.View];
  "page/note-hint": [Saved, reply.View];
  /** The game as it stands, or as it began, for someone else to go on with. */
  "page/share": [Saved & { from_start?: boolean }, reply.View];
  "page/check-sum": [Saved & { answer: string }, SumVerdict];
  "page/fuse": [{ coins: Coins; peak?: number }, Fused];
  "page/sandbox": [{ coins: Coins; loop: boolean; challenge?: Challenge }, Judged];
  /** Coins that `joins` others are in their money. */
  "page/read-coins": [
    { coins: string; source: reply.Money; joins: boolean; decimal_comma: boolean },
    reply.RowCoins & { notes?: reply.Fault[] },
  ];
  /** `meant` is "4 B", "4 none" or all the tops. Turns that then cannot be are `dropped`. */
  "page/correct": [
    Pick<Requests["coach"][0], "history" | "undone" | "model"> & { meant: string },
    reply.Coaching & { dropped: number[] },
  ];
  "page/coin-set": [{ colors: number }, reply.CoinSet];
  "page/board": [{ position: string }, { board: reply.Board }];
  "page/why": [{ position: string; coin: reply.Pair }, reply.Standing];
  /** Deals these tops as the inventor assumed, and plays by the card. Item k took k turns. */
  "page/card-trial": [
    { position: string; seed: string; deals: number },
    { counts: number[]; mean: reply.Fraction },
  ];
  "page/set-work": [Draft, Work];
  "page/work": [{ work: string }, Work];
  /** The pupil's marks come back with no moves priced. */
  "page/hand-in": [{ work: string } & HandInChange, Pupil];
  /** The id of the work that most of the hand-ins in a text are for. */
  "page/which-work": [{ hand_ins: string }, { work: string }];
}

export interface SumVerdict {
  verdict: "right" | "low" | "high" | "unreadable";
  total: reply.Amount;
}

interface Fused {
  row: reply.Amount[];
  peaks: number[];
  step?: reply.FusionStep;
  /** Once no peak is left. */
  reading?: reply.ValleyReading;
}

export type Challenge =
  "second-wins" | "greedy-loses" | "equal-parity" | "small-opening" | "lost-loop";

export interface Judged extends reply.RowOpening {
  verdict?:
    | "solved"
    | "needs-row"
    | "needs-loop"
    | "negative-coin"
    | "odd-count"
    | "sums-differ"
    | "first-cannot-win"
    | "first-does-not-lose"
    | "greedy-does-not-lose"
    | "largest-is-best";
}

/** Set work that is being put together. */
export interface Draft {
  title: string;
  coins: reply.RealMoney;
  /** A catalogue's tag, or "" for each pupil's own. */
  language: string;
  adding: boolean;
  hints: boolean;
  /** Each is "learn/greedy", "puzzle/row/2/517" or a game's record. */
  tasks: string[];
  /** Tells apart the same tasks set for two classes. */
  seed: string;
}

export type SetTask = Task & ({ kind: "lesson" | "puzzle" } | { kind: "game"; match: reply.View });

export interface Work extends Omit<Draft, "tasks" | "seed"> {
  id: string;
  code: string;
  tasks: SetTask[];
}

/** Only the first answer to each question counts. */
export interface LessonProgress {
  right: number;
  asked: number;
  finished: boolean;
}

/** What a pupil has just done at a task. */
export type TaskProgress =
  LessonProgress | { answer: string } | { record: string; sum?: string; owed?: boolean };

type HandInChange =
  | { pupil: string; name: string }
  | { hand_in: string; name?: string }
  | ({ hand_in: string; task: number } & TaskProgress);
