// The choices that name a puzzle.
import { Choice, type Chosen } from "../ui/fields";
import type { Reader } from "../ui/typed-field";
import { optionsOf, t } from "../words";
import { kindName, kinds, type PuzzleKind } from "./address";
import { type Level, levels, readPuzzleNumber } from "./numbering";

export function KindChoice(props: Chosen<PuzzleKind>) {
  return <Choice label={t("puzzles-kind")} options={optionsOf(kinds, kindName)} {...props} />;
}

export function LevelChoice(props: Chosen<Level>) {
  const options = optionsOf(levels, (level) => t(`puzzles-levels-${level}`));
  return <Choice label={t("puzzles-level")} options={options} {...props} />;
}

export const numberReader: Reader<string> = {
  key: "",
  async read(text) {
    const number = readPuzzleNumber(text);
    if (!number) throw { code: "puzzle-number", message: "" };
    return { value: number, words: t("typed-puzzle", { number }) };
  },
};
