// Games as the browser keeps them, and the list of recent ones.
import { signal } from "../shell/signal";
import { stored, storedNames } from "../shell/storage";

/** A sum that adding practice has asked for. */
export interface Sum {
  /** Every place taken up to the coin that is to be added, such as "1 6 2". */
  places: string;
  /** The game just after that coin was taken. */
  record: string;
  /** What was typed, in order. */
  answers: string[];
  done: boolean;
}

const blank = {
  record: "",
  /** Coins crossed off in Tenpenny's grid, such as "R/G". */
  notes: [] as string[],
  sums: [] as Sum[],
  /** Row's coins as the player typed them, or the tops of real coins so far. */
  typed: "",
  /** How many colours the real coins have; 0 until it is chosen. */
  colors: 0,
  /** How the real coins were laid out. */
  model: "toss" as "toss" | "even",
  /** With real coins there is no record, but each position so far, and those to redo. */
  positions: [] as string[],
  undone: [] as string[],
  changingTops: false,
  /** Straight after a correction: the positions that Undo brings back, and the coins it unturned. */
  uncorrected: [] as string[],
  dropped: [] as number[],
  /** The record that it was handed out as, and whether with adding practice. */
  origin: "",
  practice: false,
  /** The stage of the path that it was dealt as, or in earlier releases, whether of the ladder. */
  path: "",
  ladder: false,
  stage: "untouched" as "untouched" | "begun" | "over",
  /** When it last changed, in milliseconds since 1970. */
  at: 0,
};
export type KeptGame = typeof blank;

let lastChange = 0;

/** The game kept under a name. One that was never kept has `at` 0. */
export function keptGame(name: string) {
  const { get, use, update, forget } = stored(name, blank);
  const change = (part: Partial<KeptGame>) => {
    lastChange = Math.max(Date.now(), lastChange + 1);
    update((now) => ({ ...now, ...part, at: lastChange }));
  };
  return { get, use, change, forget };
}

/** The same, for a game that ends with its screen. */
export function unkeptGame() {
  const { get, use, set } = signal(blank);
  return { get, use, change: (part: Partial<KeptGame>) => set({ ...get(), ...part }) };
}

export type Kind = "row" | "tenpenny" | "real-coins";

/** A recent game's address, such as "row/k3f9x2", is also the end of its name. */
export const nameOfRecent = (address: string) => `game/${address}`;

export interface RecentGame extends KeptGame {
  kind: Kind;
  address: string;
}

/** The latest first. */
export function recentGames(kind?: Kind): RecentGame[] {
  return storedNames(nameOfRecent(kind ? `${kind}/` : ""))
    .map((name) => {
      const [, kind, id] = name.split("/");
      return { ...keptGame(name).get(), kind: kind as Kind, address: `${kind}/${id}` };
    })
    .sort((one, other) => other.at - one.at);
}

/** An unfinished game, or one that was handed out, stays until the player forgets it. */
const mostKept = { untouched: 10, over: 50 };

function dropOldGames() {
  const dealtHere = recentGames().filter((game) => !game.origin);
  for (const [stage, most] of Object.entries(mostKept))
    for (const game of dealtHere.filter((game) => game.stage === stage).slice(most))
      keptGame(nameOfRecent(game.address)).forget();
}

/** Keeps another game beside those there are, and gives its address. */
export function addRecent(kind: Kind, game: Partial<KeptGame>) {
  const address = `${kind}/${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;
  keptGame(nameOfRecent(address)).change(game);
  dropOldGames();
  return address;
}
