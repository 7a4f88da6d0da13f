// What the engine replies; docs/requests.md explains each key. Places and coins count from 1.

import type { RealMoney } from "real-money";

/** The name of a set of real coins. The build writes it from the engine's table. */
export type { RealMoney };

/** Exact, as doubles would round them: "-3", "0.35". */
export type Amount = string;
/** Exact and in lowest terms: "649/120", "3". */
export type Fraction = string;

export type Game = "row" | "tenpenny";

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

interface Noted {
  notes?: Fault[];
}

interface WithDecimals {
  /** How many places the coins have after the point, if any. */
  decimal_places?: number;
}

interface Progressed {
  finished: boolean;
  hints: boolean;
  undo: boolean;
  replayed: boolean;
}

interface MatchView extends Progressed, Noted {
  record: string;
  move_count: number;
  computer_to_move: boolean;
  can_undo: boolean;
  can_redo: boolean;
  legal: number[];
}

export type View = RowView | TenpennyView;

export interface PricedMove {
  move: number;
  loss: Amount | Fraction;
  better?: number;
  needless?: true;
  /** Not perfect, but the best move against the greedy computer. */
  exploits?: true;
  /** The first player's margin, or the turns that the whole game should take. */
  after: Amount | Fraction;
  perfect: boolean;
  by_computer: boolean;
}

export type Review = Progressed & { par: Amount | Fraction; moves: PricedMove[] } & (
    | ({ game: "row"; first: Amount; second: Amount } & RowGrade & WithDecimals)
    | { game: "tenpenny"; model: Model; turns: number; result: Result | "unfinished" }
  );

// Row

export type Opponent = "perfect" | "parity" | "greedy" | "random" | "human";
/** Player 0 moves first. */
export type Player = 0 | 1;

export interface RowSolution extends Noted, WithDecimals {
  coins: number;
  loop: boolean;
  against?: "greedy";
  margin: Amount;
  first: Amount;
  second: Amount;
  best: number[];
  moves?: Record<string, Amount>;
  line?: number[];
  explanation?: RowExplanation;
}

/** Each game of a batch, or why it was refused. */
export interface RowBatch extends Noted {
  games: ((RowSolution | { error: Fault }) & { input_line: number })[];
}

export type End = "left" | "right";
/** The money that amounts are in; they count its small unit. */
export type Money = RealMoney | "numbers";

/** A real coin. Its diameter is in millimetres, and its centre differs if it has two metals. */
export interface CoinKind {
  value: Amount;
  name: string;
  label: string;
  diameter: string;
  shape: "round" | "seven-sides" | "twelve-sides" | "seven-notches";
  metal: "copper" | "silver" | "gold";
  centre: CoinKind["metal"];
}

/** A set of real coins. Its large unit is 10^`decimals` of its small one. */
export interface Coinage {
  name: RealMoney;
  /** Its ISO 4217 code. */
  currency: string;
  decimals: number;
  sign: string;
  small_sign: string;
  coins: CoinKind[];
}

export interface Coinages {
  sets: Coinage[];
}

/** A peak and its two neighbours become one piece. */
export interface FusionStep {
  peak: number;
  fused: [Amount, Amount, Amount];
  piece: Amount;
}

export interface ValleyReading {
  /** The valley's places, as the players take them. */
  order: number[];
  shares: [mover: Amount, other: Amount];
  margin: Amount;
  take: End | "either";
}

/** A move, and the other player's margin in the row that it leaves. */
export interface WeighedMove {
  place: number;
  coin: Amount;
  rest: Amount;
}

/** For a loop, `row` is what its best `opening` leaves. */
export interface RowExplanation extends ValleyReading {
  openings?: (WeighedMove & { margin: Amount })[];
  opening?: number;
  row: Amount[];
  steps: (FusionStep & { row: Amount[] })[];
  valley: Amount[];
}

/** Why the best move is best. The rival is the largest coin that is a worse move. */
export type RowReason = WeighedMove &
  (
    | { kind: "last" | "any" }
    | { kind: "biggest"; rival: WeighedMove }
    | { kind: "uncovers"; rival: WeighedMove; uncovered: Amount }
    | { kind: "parity"; rival: WeighedMove; sums: [mine: Amount, theirs: Amount] }
    | { kind: "fusion" | "opening"; rival: WeighedMove; valley: Amount[] }
  );

/** How the person did against a computer. */
export interface RowGrade {
  star?: boolean;
  against_greedy?: { margin: Amount; mine: Amount; theirs: Amount; missed?: Amount };
}

export interface RowCoins {
  coins: Amount[];
  coin_set: Money;
}

export interface RowSetup {
  source: Money | "own";
  count: number;
  loop: boolean;
  opponent: Opponent;
  computer_starts: boolean;
}

export interface RowMove {
  place: number;
  value: Amount;
  player: Player;
  total_before: Amount;
}

export interface RowView extends MatchView, RowCoins, RowGrade, WithDecimals {
  game: "row";
  setup: RowSetup;
  moves: RowMove[];
  totals: [Amount, Amount];
  mover: Player;
  winner?: Player;
}

/** A move, and how the game ends for its maker with perfect play on both sides. */
export interface RowEnding {
  result: "win" | "draw" | "loss";
  by: Amount;
  margin: Amount;
  place: number;
  /** Left out for the last coin, and in a loop that has no ends yet. */
  end?: End;
  best: boolean;
  reply?: number;
  reply_end?: End;
  mine: Amount;
  theirs: Amount;
}

export interface RowHint extends WithDecimals {
  /** For a match: its record, owning up to the hint. */
  record?: string;
  move: number;
  best: RowEnding;
  reason: RowReason;
  endings: RowEnding[];
}

/** The hint for coins that nobody has played yet. */
export interface RowOpening extends RowHint, RowCoins, Noted {
  loop: boolean;
  places: { odd: Amount; even: Amount; richer: "odd" | "even" | "neither"; by: Amount };
}

export interface RowPuzzle extends RowOpening {
  game: "row";
  solution: number;
  right?: boolean;
}

// Tenpenny

export type Color = "R" | "G" | "B" | "O" | "Y" | "P" | "W";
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
