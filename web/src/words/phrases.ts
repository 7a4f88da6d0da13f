// Lists, colours, and joining messages up.
import { type Color, facesOf, type Pair } from "../engine/protocol";
import { isolated, joined, locale, t } from "./catalogue";

const list = (type: Intl.ListFormatType, style?: "narrow") => (items: readonly string[]) =>
  // fallback: Safari before macOS 11 has no ListFormat, so a plain mark goes between the items.
  Intl.ListFormat
    ? new Intl.ListFormat(locale(), { type, style }).format(items.map(isolated))
    : joined(items, type === "disjunction" ? " / " : ", ");

/** "red, green and blue" */
export const allOf = list("conjunction");
/** "red, green or blue" */
export const anyOf = list("disjunction");
/** "5, 1, 10" */
export const listOf = list("conjunction", "narrow");

type Part = string | false | undefined;

const joiner =
  (key: "two-sentences" | "two-phrases") =>
  (...parts: Part[]) =>
    parts.reduce<string>(
      (first, second) => (first && second ? t(key, { first, second }) : first || second || ""),
      "",
    );

/** Whole sentences, one after another. Empty ones are left out. */
export const sentences = joiner("two-sentences");
/** The same, for the parts of a spoken label, which have no full stops of their own. */
export const phrases = joiner("two-phrases");

/** Each option with its words, as a Choice takes them. */
export const optionsOf = <const Options extends readonly string[]>(
  options: Options,
  word: (option: Options[number]) => string,
) =>
  Object.fromEntries(options.map((option) => [option, word(option)])) as Record<
    Options[number],
    string
  >;

/** Matches have at most seven colours, so the page has no words for the eighth. */
type PageColor = Exclude<Color, "K">;

export const colorName = (color: Color) => t(`color-${color as PageColor}`);
/** What a coin of this colour carries, for those who cannot tell it by sight. */
export const colorMark = (color: Color) => t(`mark-${color as PageColor}`);

export function faceNames(pair: Pair) {
  const [top, under] = facesOf(pair);
  return { top: colorName(top), under: colorName(under) };
}

/** "red–blue" */
export function pairWords(pair: Pair) {
  const { top, under } = faceNames(pair);
  return t("pair", { first: top, second: under });
}
