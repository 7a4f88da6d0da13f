// The engine's table of real coins, as it was when the page was built.
import table from "coin-sets.json";
import type { Coinage, Money } from "../engine/protocol";

const sets = table.sets as [Coinage, ...Coinage[]];

export const realMoneys = sets.map(({ name }) => name);
export const moneys: Money[] = [...realMoneys, "numbers"];

/** What an address means if it names none. */
export const defaultMoney = sets[0].name;

/** Plain numbers have none. */
export const coinageOf = (money: Money) => sets.find(({ name }) => name === money);

export const kindsOf = (money: Money) => coinageOf(money)?.coins ?? [];
export const kindOf = (value: string, money: Money) =>
  kindsOf(money).find((kind) => kind.value === value);
