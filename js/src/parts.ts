// The parts that both games' replies are made of.

/** Exact, as doubles would round them: "-3", "0.35". */
export type Amount = string;
/** Exact and in lowest terms: "649/120", "3". */
export type Fraction = string;

export type Game = "row" | "tenpenny";
export type Color = "R" | "G" | "B" | "O" | "Y" | "P" | "W" | "K";

/** Why a request was refused, or a note on what the reader skipped or assumed. */
export interface Fault {
  code: string;
  message: string;
  line?: number;
  column?: number;
  text?: string;
  coins?: number[];
  colors?: Color[];
  key?: string;
}

export interface Noted {
  notes?: Fault[];
}

export interface WithDecimals {
  /** How many places the coins have after the point, if any. */
  decimal_places?: number;
}

export interface Progressed {
  finished: boolean;
  hints: boolean;
  undo: boolean;
  replayed: boolean;
}

export interface MatchView extends Progressed, Noted {
  record: string;
  move_count: number;
  computer_to_move: boolean;
  can_undo: boolean;
  can_redo: boolean;
  legal: number[];
}
