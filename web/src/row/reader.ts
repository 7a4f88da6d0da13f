// Typed coins: the engine reads them, and this says what it made of them.
import { ask } from "../engine/ask";
import type { Fault, Money, RowCoins } from "../engine/protocol";
import type { Reader } from "../ui/typed-field";
import { decimalMark, sentences, t, tIfKnown } from "../words";
import { coinList } from "./words";

const mostShown = 12;

/** What the reader skipped or assumed. */
const worded = ({ code, text = "" }: Fault) =>
  tIfKnown(`note-${code}`, { text: t("quoted", { text }) });

/** Coins that are to join others must be in their money. For a new game it is only preferred. */
export const coinReader = (source: Money, { joins = false } = {}): Reader<RowCoins> => ({
  key: source,
  async read(coins) {
    const decimal_comma = decimalMark() === ",";
    const { notes = [], ...value } = await ask("page/read-coins", {
      coins,
      source,
      joins,
      decimal_comma,
    });
    const read = t("typed-coins", { count: value.coins.length, coins: coinList(value, mostShown) });
    return { value, words: sentences(...new Set(notes.map(worded)), read) };
  },
});
