// Amounts of money, which count its small unit: cents or pence.
import type { Coinage, Money, RealMoney } from "../engine/protocol";
import { coinageOf } from "../money/sets";
import { t, tIfKnown } from "./catalogue";
import { number, numberFormat, withoutBidiMarks } from "./numbers";
import { optionsOf } from "./phrases";

/** "0.05" for 5 pence, by moving the point. */
function inLargeUnits(exact: string, { decimals }: Coinage) {
  if (decimals === 0) return exact;
  const [whole = "", part = ""] = exact.split(".");
  const digits = whole.padStart(decimals + 1, "0");
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}${part}`;
}

/** Intl says where the sign goes. */
function withSign(exact: string, set: Coinage) {
  const digits = number(inLargeUnits(exact, set).replace(/\.0+$/, ""));
  const options = { style: "currency", currency: set.currency, minimumFractionDigits: 0 } as const;
  const ours: Record<string, string> = { currency: set.sign, integer: digits };
  const sample = numberFormat(options).formatToParts(1);
  return sample.map(({ type, value }) => ours[type] ?? value).join("");
}

/** "200p", however large it is. */
export const inSmallUnits = (exact: string, money: RealMoney) =>
  t(`amount-${money}`, { count: number(exact) });

/** As the language writes it (27¢, 27p, £1.20, 1,20 €), or a plain number. */
export function amount(exact: string, money: Money): string {
  const set = coinageOf(money);
  if (!set) return number(exact);
  if (exact.startsWith("-")) return `−${amount(exact.slice(1), money)}`;
  const large = set.decimals > 0 && /^\d+$/.test(exact) && exact.length > set.decimals;
  if (!large) return withoutBidiMarks(inSmallUnits(exact, set.name));
  return withoutBidiMarks(
    tIfKnown(`amount-large-${money}`, { count: exact }) ?? withSign(exact, set),
  );
}

/** The same for each of a message's values. */
export const amounts = <Key extends string>(exact: Record<Key, string>, money: Money) =>
  optionsOf(Object.keys(exact) as Key[], (key) => amount(exact[key], money));

/**
 * Coins spelt so that the engine's reader takes them for money, even if they are no real ones.
 * Unless it will be `told` which money, "c" would not say whose cents they are.
 */
export function asTyped(coins: string[], money: Money, { told = false } = {}) {
  const set = coinageOf(money);
  if (!set) return coins.join(" ");
  const small = set.small_sign && (told || set.small_sign !== "c");
  const spelt = (size: string) =>
    small ? size + set.small_sign : set.sign + inLargeUnits(size, set);
  return coins.join(" ").replace(/[\d.]+/g, spelt);
}
