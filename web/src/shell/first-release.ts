// Takes in what the first release keeps under "tuppence-1". Pages handed out with that release
// may still be writing there, so it is read at every start, and never written.
import { addRecent, type KeptGame, type Kind, recentGames } from "../play/kept";
import { finishedLessons } from "./achieved";
import { settings } from "./settings";
import { attempt, shapedLike, storageTrouble, stored } from "./storage";

const key = "tuppence-1";

const blank = {
  row: "",
  tenpenny: "",
  marks: [] as string[],
  /** Games that were displaced, oldest first: a record, then a line for each of its marks. */
  rowAside: [] as string[],
  tenpennyAside: [] as string[],
  realCoins: [] as string[],
  realMarks: [] as string[],
  practice: false,
  autoMark: false,
  theme: "",
  lessons: [] as string[],
};

type Old = typeof blank;
type KeptBefore = { kind: Kind } & Pick<KeptGame, "record" | "notes" | "positions">;

function gamesIn(old: Old): KeptBefore[] {
  const entries = (kind: Kind, texts: string[]) =>
    texts.map((text) => {
      const [record = "", ...notes] = String(text).split("\n");
      return { kind, record, notes, positions: [] };
    });
  const games: KeptBefore[] = [
    ...entries("row", [...old.rowAside, old.row]),
    ...entries("tenpenny", [...old.tenpennyAside, [old.tenpenny, ...old.marks].join("\n")]),
    { kind: "real-coins", record: "", notes: old.realMarks, positions: old.realCoins },
  ];
  return games.filter((game) => game.record || game.positions.length > 0);
}

const identity = ({ record, notes, positions }: KeptBefore) =>
  JSON.stringify([record, notes, positions]);

export function takeInFirstRelease() {
  const old = attempt(() => shapedLike(blank, JSON.parse(localStorage.getItem(key) ?? "")), blank);
  const takenIn = stored("first-release", blank);
  const before = takenIn.get();
  if (JSON.stringify(old) === JSON.stringify(before)) return;

  const known = [...gamesIn(before), ...recentGames()].map(identity);
  for (const { kind, ...game } of gamesIn(old).filter((game) => !known.includes(identity(game))))
    addRecent(kind, { ...game, stage: "begun" });
  for (const name of ["practice", "autoMark", "theme"] as const)
    if (old[name] !== before[name]) settings.change({ [name]: old[name] });
  finishedLessons.add(...old.lessons);
  if (!storageTrouble.get()) takenIn.set(old);
}

export const forgetFirstRelease = () => attempt(() => localStorage.removeItem(key), undefined);
