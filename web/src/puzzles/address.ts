// "puzzle/row/2/517" is Row's puzzle 517 at level 2, and "?coins=uk" asks for other money.
import type { Game, RealMoney } from "../engine/protocol";
import { defaultMoney } from "../money/sets";
import { t } from "../words";
import type { Level } from "./numbering";

export const games = ["row", "tenpenny"] as const;

export interface PuzzleName {
  game: Game;
  level: number;
  number: string;
  coins: RealMoney;
}

/** Row's easy puzzles are of plain numbers. */
export const hasMoney = ({ game, level }: Pick<PuzzleName, "game" | "level">) =>
  game === "row" && level > 1;

export function puzzleAddress(puzzle: PuzzleName, part?: "play") {
  const { game, level, number, coins } = puzzle;
  const query = hasMoney(puzzle) && coins !== defaultMoney ? `?coins=${coins}` : "";
  return `puzzle/${game}/${level}/${number}${part ? `/${part}` : ""}${query}`;
}

export const puzzleTitle = ({ game, level, number }: Omit<PuzzleName, "coins">) =>
  t("puzzles-title", {
    game: t(`sections-${game}`),
    level: t(`puzzles-levels-${String(level) as Level}`),
    number,
  });
