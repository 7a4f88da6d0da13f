// Laying out tops, a tap for each. A coin that is tapped is asked for again.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CoinSet, Color } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { Button } from "../ui/button";
import type { Chosen } from "../ui/fields";
import { TurnLine } from "../ui/spoken";
import { t } from "../words";
import { ColorPicker } from "./color-picker";
import { PennyTable } from "./table";

interface Props extends Chosen<Color[]> {
  set: CoinSet;
  /** Whether it is one thing among many on its screen, and so waits to be noticed. */
  aside?: boolean;
  blamed?: number[];
  /** More buttons. */
  children: ComponentChildren;
}

export function TopsEntry({ set, value: tops, onChange, aside, blamed, children }: Props) {
  const [correcting, setCorrecting] = useState<number>();
  // With fewer colours, the tops that do not fit wait out of sight.
  const shown = tops.slice(0, set.on_table);
  const number = correcting && correcting <= shown.length ? correcting : shown.length + 1;
  const waiting = number <= set.on_table;
  const change = (next: Color[]) => {
    onChange(next);
    setCorrecting(undefined);
  };
  const enter = (color: Color) =>
    waiting && change([...tops.slice(0, number - 1), color, ...tops.slice(number)]);
  const prompt = () => {
    if (!waiting) return t("real-coins-check");
    return aside || shown.length > 0 ? t("real-coins-top", { number }) : t("real-coins-begin");
  };
  return (
    <>
      <div class="felt felt-tenpenny real-tops">
        <TurnLine text={prompt()} silent={aside && shown.length === 0} />
        <PennyTable
          coins={Array.from({ length: set.on_table }, (_, index) => ({ top: shown[index] }))}
          canTurn={(other) => other <= shown.length}
          current={number}
          blamed={blamed}
          onTurn={setCorrecting}
        />
      </div>
      <ColorPicker
        label={t("real-coins-next-top")}
        colors={set.colors}
        repeats={number > shown.length}
        aside={aside}
        onPick={enter}
      />
      <div class="buttons">
        <Button
          icon="undo"
          repeats="slowly"
          unavailable={shown.length === 0}
          onClick={() => change(shown.slice(0, -1))}
        >
          {t("real-coins-take-back")}
        </Button>
        {children}
      </div>
    </>
  );
}

/** An address holds a card's tops as letters, such as "RRRGGBOOY", even before all are laid out. */
export const readLetters = (text: string) => text.toUpperCase().match(/^[RGBOY]{0,9}$/)?.[0];
export const lettersOf = (tops: string) => tops.replaceAll(" ", "");
export const allLaidOut = (letters: string) => letters.length === 9;

export function CardTops({ value, onChange }: Chosen<string>) {
  const set = useAsk("page/coin-set", { colors: 5 }).reply;
  if (!set) return null;
  const change = (tops: Color[]) => onChange(tops.join(""));
  return (
    <TopsEntry set={set} value={[...value] as Color[]} onChange={change} aside>
      <Button icon="bin" unavailable={!value} onClick={() => onChange("")}>
        {t("card-clear-tops")}
      </Button>
    </TopsEntry>
  );
}
