// The form beside the sheet, and the same choices in words for the foot of the sheet.
import { useState } from "preact/hooks";
import { realMoneys } from "../money/sets";
import { ages, tiers } from "../plans/worksheets";
import { games } from "../puzzles/address";
import { levels, readPuzzleNumber } from "../puzzles/numbering";
import { ColorCount } from "../tenpenny/options";
import { Choice, type Chosen, TextLine } from "../ui/fields";
import { Alert } from "../ui/problem";
import { amount, optionsOf, t } from "../words";
import {
  type Choosable,
  choosable,
  kinds,
  labelCoins,
  pageChoices,
  type SheetChoices,
} from "./address";

type FromList = Exclude<keyof SheetChoices, "colors" | "first">;

const lists = (): Record<FromList, [label: string, options: Record<string, string>]> => ({
  kind: [t("print-kind"), optionsOf(kinds, (it) => t(`print-kinds-${it}`))],
  size: [
    t("print-labels-size"),
    Object.fromEntries([...labelCoins].map(([size, { value, set }]) => [size, amount(value, set)])),
  ],
  coins: [t("row-options-source"), optionsOf(realMoneys, (it) => t(`row-options-sources-${it}`))],
  game: [t("puzzles-game"), optionsOf(games, (it) => t(`sections-${it}`))],
  level: [t("puzzles-level"), optionsOf(levels, (it) => t(`puzzles-levels-${it}`))],
  age: [t("plan-which"), optionsOf(ages, (age) => t("plan-age", { age }))],
  tier: [t("puzzles-level"), optionsOf(tiers, (it) => t(`plan-tier-${it}`))],
  pages: [t("print-pages"), optionsOf(pageChoices, (it) => t(`print-pages-${it}`))],
});

/** What to tap and type, from the page's header onwards, to get this sheet. */
export function wayTo(choices: SheetChoices) {
  const words = lists();
  const word = (key: Choosable | "kind") => {
    if (key === "colors") return `${t("tenpenny-options-colors")} ${choices.colors}`;
    return key === "first" ? choices.first : (words[key][1][choices[key]] ?? "");
  };
  const keys = choosable(choices).filter((key) => key !== "pages");
  return [t("sections-print"), word("kind"), ...keys.map(word)];
}

/** While the text is not a number, the sheet stays as it was. */
function FirstNumber({ value, onChange }: Chosen<string>) {
  const [typed, setTyped] = useState(value);
  const type = (text: string) => {
    setTyped(text);
    onChange(readPuzzleNumber(text) ?? value);
  };
  return (
    <>
      <TextLine
        label={t("print-first")}
        inputMode="numeric"
        value={typed}
        onChange={type}
        onBlur={() => setTyped(typed.trim() || value)}
      />
      {typed.trim() && !readPuzzleNumber(typed) && <Alert>{t("puzzles-bad-number")}</Alert>}
    </>
  );
}

interface Props {
  choices: SheetChoices;
  onChange: (part: Partial<SheetChoices>) => void;
}

export function SheetOptions({ choices, onChange }: Props) {
  const words = lists();
  const field = (key: keyof SheetChoices) => {
    const change = (value: string | number) => onChange({ [key]: value });
    if (key === "colors") return <ColorCount key={key} value={choices.colors} onChange={change} />;
    if (key === "first") return <FirstNumber key={key} value={choices.first} onChange={change} />;
    const [label, options] = words[key];
    return (
      <Choice key={key} label={label} options={options} value={choices[key]} onChange={change} />
    );
  };
  return <>{["kind" as const, ...choosable(choices)].map(field)}</>;
}
