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

export const decimalMark = () => numberFormat().format(1.5).replace(/\d/g, "");

/** A whole or decimal number, with the language's decimal mark and a true minus sign. */
export const number = (exact: string) => exact.replace("-", "−").replace(".", decimalMark);

/** A whole number or a fraction, to so many decimal places. A half rounds away from zero. */
function rounded(exact: string, places: number) {
  if (!exact.includes("/")) return exact;
  const [above = "", below = ""] = exact.replace("-", "").split("/");
  const scaled = BigInt(above + "0".repeat(places));
  const digits = String((2n * scaled + BigInt(below)) / (2n * BigInt(below)));
  const whole = digits.slice(0, -places) || "0";
  return `${exact.startsWith("-") ? "-" : ""}${whole}.${digits.slice(-places).padStart(places, "0")}`;
}

/** A fraction to two decimal places; any other number as it is. */
export const about = (exact: string) => number(rounded(exact, 2));
/** To three, for figures that differ by little. */
export const precisely = (exact: string) => number(rounded(exact, 3));

/** Near enough to place a point on a chart. */
export const roughly = (exact: string, places = 2) => Number(rounded(exact, places));

export function percent(exact: string, places = 0) {
  const format = numberFormat({ style: "percent", minimumFractionDigits: places });
  return withoutBidiMarks(format.format(roughly(exact, places + 2)));
}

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
