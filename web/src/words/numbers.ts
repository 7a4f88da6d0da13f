// The engine's exact numbers, as the language writes them. They are strings such as "-12", "0.25"
// or "649/120", and their digits never pass through a double.
import { locale, t } from "./catalogue";

const formats = new Map<string, Intl.NumberFormat>();

/** Made once each, since making one is slow. */
export function numberFormat(options: Intl.NumberFormatOptions = {}) {
  const key = JSON.stringify([locale(), options]);
  const made = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, made);
  return made;
}

/** Text is isolated where it is inserted, and these would count towards a coin's width. */
export const withoutBidiMarks = (text: string) =>
  text.replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, "");

/** A whole or decimal number, with the language's decimal mark and a true minus sign. */
export const number = (exact: string) =>
  exact.replace("-", "−").replace(".", () => numberFormat().format(1.5).replace(/\d/g, ""));

/** The size of a whole number or a fraction, in hundredths. A half rounds up. */
function hundredths(exact: string) {
  const [above = "", below = "1"] = exact.replace("-", "").split("/");
  return (200n * BigInt(above) + BigInt(below)) / (2n * BigInt(below));
}

function rounded(exact: string) {
  if (!exact.includes("/")) return exact;
  const digits = String(hundredths(exact)).padStart(3, "0");
  return `${exact.startsWith("-") ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** A fraction to two decimal places; any other number as it is. */
export const about = (exact: string) => number(rounded(exact));

/** Near enough to place a point on a chart. */
export const roughly = (exact: string) => Number(rounded(exact));

export const percent = (exact: string) =>
  withoutBidiMarks(numberFormat({ style: "percent" }).format(Number(hundredths(exact)) / 100));

/** "3 turns", or "5.41 turns (649/120)". */
export const turns = (exact: string) =>
  exact.includes("/")
    ? t("turns-about", { about: about(exact), count: roughly(exact), exact })
    : t("turns-whole", { count: Number(exact) });

/** "1 in 4", or for an unwieldy fraction, "23%". */
export function chance(exact: string) {
  if (exact === "1") return t("chance-certain");
  const [times = "", of] = exact.split("/");
  return of && exact.length <= 5 ? t("chance-odds", { times, of }) : percent(exact);
}
