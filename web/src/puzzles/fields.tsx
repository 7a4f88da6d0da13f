// The choices that name a kind of puzzle.
import type { Game } from "../engine/protocol";
import { Choice, type Chosen } from "../ui/fields";
import { optionsOf, t } from "../words";
import { games } from "./address";
import { type Level, levels } from "./numbering";

export function GameChoice(props: Chosen<Game>) {
  const options = optionsOf(games, (game) => t(`sections-${game}`));
  return <Choice label={t("puzzles-game")} options={options} {...props} />;
}

export function LevelChoice(props: Chosen<Level>) {
  const options = optionsOf(levels, (level) => t(`puzzles-levels-${level}`));
  return <Choice label={t("puzzles-level")} options={options} {...props} />;
}
