// The form beside the sheet, and the same choices in words for the foot of the sheet.
import { opening } from "answers.json";
import { useLayoutEffect } from "preact/hooks";
import type { Color } from "../engine/protocol";
import { realMoneys } from "../money/sets";
import { type PlanName, planNames, tiers } from "../plans/worksheets";
import { kindName, kinds as puzzleKinds } from "../puzzles/address";
import { numberReader } from "../puzzles/fields";
import { levels } from "../puzzles/numbering";
import { ColorCount } from "../tenpenny/options";
import { CardTops, lettersOf } from "../tenpenny/tops-entry";
import { Choice, type Chosen } from "../ui/fields";
import { TypedField, useTyped } from "../ui/typed-field";
import { amount, colorMark, joined, optionsOf, t } from "../words";
import {
  type Choosable,
  choosable,
  kinds,
  labelCoins,
  pageChoices,
  type SheetChoices,
} from "./address";

type FromList = Exclude<keyof SheetChoices, "colors" | "first" | "tops">;

const planWords = (plan: PlanName) =>
  plan === "tenpenny" ? t("sections-tenpenny") : t("plan-age", { age: plan });

const lists = (): Record<FromList, [label: string, options: Record<string, string>]> => ({
  kind: [t("print-kind"), optionsOf(kinds, (it) => t(`print-kinds-${it}`))],
  size: [
    t("print-labels-size"),
    Object.fromEntries([...labelCoins].map(([size, { value, set }]) => [size, amount(value, set)])),
  ],
  coins: [t("row-options-source"), optionsOf(realMoneys, (it) => t(`row-options-sources-${it}`))],
  game: [t("puzzles-kind"), optionsOf(puzzleKinds, kindName)],
  level: [t("puzzles-level"), optionsOf(levels, (it) => t(`puzzles-levels-${it}`))],
  age: [t("plan-which"), optionsOf(planNames, planWords)],
  tier: [t("puzzles-level"), optionsOf(tiers, (it) => t(`plan-tier-${it}`))],
  pages: [t("print-pages"), optionsOf(pageChoices, (it) => t(`print-pages-${it}`))],
});

const topsWords = (tops: string) =>
  tops === "all" ? t("print-cards-all") : joined(([...tops] as Color[]).map(colorMark), " ");

/** What to tap and type, from the page's header onwards, to get this sheet. */
export function wayTo(choices: SheetChoices) {
  const words = lists();
  const word = (key: Choosable | "kind") => {
    if (key === "colors") return `${t("tenpenny-options-colors")} ${choices.colors}`;
    if (key === "tops") return topsWords(choices.tops);
    return key === "first" ? choices.first : (words[key][1][choices[key]] ?? "");
  };
  const keys = choosable(choices).filter((key) => key !== "pages");
  return [t("sections-print"), word("kind"), ...keys.map(word)];
}

/** A number goes into the address at once. Any other text is a draft, and changes no sheet. */
function FirstNumber({ value, onChange }: Chosen<string>) {
  const typed = useTyped(`print/typed/${value}`, numberReader, value);
  const use = (number: string) => {
    typed.forget();
    if (number !== value) onChange(number);
  };
  useLayoutEffect(() => typed.reading && use(typed.reading.value), [typed.reading]);
  return (
    <TypedField
      typed={typed}
      label={t("print-first")}
      inputMode="numeric"
      placeholder={value}
      onEnter={() => typed.submit(use)}
    />
  );
}

function WhichCards(tops: Chosen<string>) {
  const presets = { bobs: lettersOf(opening), own: "", all: "all" };
  const names = ["bobs", "own", "all"] as const;
  return (
    <>
      <Choice
        label={t("print-cards-which")}
        options={optionsOf(names, (it) => t(`print-cards-${it}`))}
        value={names.find((it) => presets[it] === tops.value) ?? "own"}
        onChange={(name) => tops.onChange(presets[name])}
      />
      {tops.value !== "all" && <CardTops {...tops} />}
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
    if (key === "tops") return <WhichCards key={key} value={choices.tops} onChange={change} />;
    const [label, options] = words[key];
    return (
      <Choice key={key} label={label} options={options} value={choices[key]} onChange={change} />
    );
  };
  return <>{["kind" as const, ...choosable(choices)].map(field)}</>;
}
