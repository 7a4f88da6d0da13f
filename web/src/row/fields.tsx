// Row's choices that several forms offer.
import { Coin } from "../art/coin";
import type { Money } from "../engine/protocol";
import { setLooks } from "../money/looks";
import { realMoneys } from "../money/sets";
import { settings } from "../shell/settings";
import { Choice, type Chosen } from "../ui/fields";
import { optionsOf, t } from "../words";

export function MoneyChoice<Source extends Money | "own">(
  props: Chosen<Source> & { among: Source[] },
) {
  const word = (source: Money | "own") => t(`row-options-sources-${source}`);
  return (
    <Choice label={t("row-options-source")} options={optionsOf(props.among, word)} {...props} />
  );
}

export function ShapeChoice({ value: loop, onChange }: Chosen<boolean>) {
  return (
    <Choice
      label={t("row-options-shape")}
      options={optionsOf(["row", "loop"], (shape) => t(`row-options-shapes-${shape}`))}
      value={loop ? "loop" : "row"}
      onChange={(shape) => onChange(shape === "loop")}
    />
  );
}

/** Chooses the coins for new games, lessons, puzzles and sheets. */
export function CoinChoice() {
  return (
    <Choice
      label={t("coins-yours")}
      options={optionsOf(realMoneys, (set) => t(`row-options-sources-${set}`))}
      picture={(set) => <Coin value={setLooks[set].emblem} set={set} />}
      value={settings.use().coins}
      onChange={(coins) => settings.change({ coins })}
    />
  );
}
