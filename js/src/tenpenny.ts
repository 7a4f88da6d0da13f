// Tenpenny's replies.

import type { Color, Fraction, MatchView, Noted } from "./parts";

export type Pair = `${Color}/${Color}`;
export type Model = "toss" | "even" | "minimax";
export type Result = "proven" | "lucky" | "wrong";

export interface TenpennySolution extends Noted {
  colors: number;
  model: Model;
  expected: Fraction;
  worst: number;
  missing: Partial<Record<Pair, Fraction>>;
  moves: Partial<Record<Color, Fraction>>;
  best: Color[];
  /** The colours that the three-line rule may turn. */
  rule: Color[];
}

export interface Strategy {
  colors: number;
  model: Model;
  expected: Fraction;
  longest: number;
  candidates: Pair[];
  steps: {
    step: number;
    position: string;
    candidates: Pair[];
    expected: Fraction;
    turn: Color;
    outcomes: {
      under: Color;
      chance: Fraction;
      proven?: Pair;
      next?: number;
      rename?: Partial<Record<Color, Color>>;
    }[];
  }[];
}

export interface Table {
  colors: number;
  model: Model;
  overall?: Fraction;
  patterns: { pattern: number[]; layouts: number; expected: Fraction; worst: number }[];
}

/** A rule for the guesser, the turns that it expects, and its `loss` against best play. */
export interface RuleScore {
  colors: number;
  model: Model;
  name: string;
  rule: string;
  expected: Fraction;
  loss: Fraction;
  patterns: { pattern: number[]; expected: Fraction; loss: Fraction }[];
}

export interface TableCoin {
  top: Color;
  under?: Color;
}

export interface CoinSet {
  colors: Color[];
  pairs: Pair[];
  on_table: number;
}

/** The unturned `coins` show `colors`, and only as many `unseen` coins have such a face. */
export interface Witness {
  colors: Color[];
  coins: number[];
  unseen: Pair[];
}

export interface Tally {
  color: Color;
  suspects: number;
  unturned: number;
  count: number;
  /** The colours that share a suspect with it, and that no unturned coin shows. */
  unshown: Color[];
}

/** How the three-line rule picks its `colors`. */
export interface RuleWorking {
  tallies: Tally[];
  /** The colours in the running at first, and after each line. */
  left: [Color[], Color[], Color[], Color[]];
  colors: Color[];
  /** The last that dropped a colour; 0 if none did. */
  line: 0 | 1 | 2 | 3;
}

/** Whether one coin can be missing, and if not, why. */
export type Standing = { coin: Pair } & (
  | { status: "missing" | "suspect" }
  | { status: "seen"; at: number }
  | { status: "ruled-out"; witness: Witness }
);

/** A position, and what follows from it. */
export interface Board {
  position: string;
  set: CoinSet;
  coins: TableCoin[];
  seen: Pair[];
  ruled_out: Pair[];
  candidates: Pair[];
  proven: boolean;
  /** The colours that the missing coin is made from, and the unturned coins that show them. */
  tight: Color[];
  showing: number;
  /** Why all of `ruled_out` are on the table. */
  witness: Witness;
  rule: RuleWorking;
}

export interface TenpennySetup {
  colors: number;
  dealer: "toss" | "minimax" | "human";
  computer_guesses: boolean;
}

export interface TenpennyView extends MatchView {
  game: "tenpenny";
  setup: TenpennySetup;
  board: Board;
  turned: number[];
  model: Model;
  /** Whether the computer guesses by the mixture that no layout can exploit. */
  safe_mixture: boolean;
  end?: { result: Result; guess: Pair; missing: Pair; layout: TableCoin[] };
}

export interface Outcome {
  under: Color;
  chance: Fraction;
  expected: Fraction;
  proven: boolean;
  position: string;
}

export interface Turn {
  color: Color;
  best: boolean;
  expected: Fraction;
  outcomes: Outcome[];
}

export interface TenpennyHint {
  /** For a match: its record, owning up to the hint. */
  record?: string;
  /** The coin to turn or, once the missing one is proven, the guess to make. */
  move: number | `guess ${Pair}`;
  reason: "proven" | "only" | "tie" | "count" | "unshown" | "fewest" | "exception";
  /** Turning any of these is as good, for the same reason. */
  colors: Color[];
  /** For an exception: the colours that the rule allows, and that are not best. */
  instead_of: Color[];
  board: Board;
  model: Model;
  expected: Fraction;
  turns: Turn[];
}

export interface Coaching extends TenpennyHint {
  history: string[];
  undone: number;
  can_undo: boolean;
  can_redo: boolean;
}

export interface TenpennyPuzzle {
  game: "tenpenny";
  board: Board;
  solution: Pair;
  right?: boolean;
  /** Of the coin that was answered. */
  why?: Standing;
}
