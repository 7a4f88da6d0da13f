import { Coin } from "../art/coin";
import { setLooks } from "../money/looks";
import { realMoneys } from "../money/sets";
import { settings } from "../shell/settings";
import { Choice } from "../ui/fields";
import { optionsOf, t } from "../words";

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
