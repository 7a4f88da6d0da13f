// The request for a batch takes only texts, so a game that is a list of coins is asked by itself.
import { isBytes, isList, refuse, TuppenceError } from "./json";
import type { RowBatch, RowSolution } from "./replies";
import type { Coins } from "./requests";

export type Games = string | Iterable<Coins>;

export function solveBatch(
  games: Games,
  solveTexts: (texts: string | string[]) => RowBatch,
  solveList: (coins: Coins) => RowSolution,
): RowBatch {
  if (ArrayBuffer.isView(games))
    refuse("games", "is a typed array: give a list of games, or decode text first");
  if (games instanceof Map) refuse("games", "is a Map: give its values()");
  if (!isList(games)) return solveTexts(games);
  const all = [...games];
  const isText = (game: unknown) => game != null && !isList(game) && !isBytes(game);
  const batch = solveTexts(all.map((game) => (isText(game) ? (game as string) : "0")));
  all.forEach((game, index) => {
    if (isText(game)) return;
    try {
      batch.games[index] = { ...solveList(game), input_line: index + 1 };
    } catch (error) {
      if (!(error instanceof TuppenceError) || ["cancelled", "no-memory"].includes(error.code))
        throw error;
      const { name: _, ...fault } = error;
      batch.games[index] = { error: { ...fault, message: error.message }, input_line: index + 1 };
    }
  });
  return batch;
}
