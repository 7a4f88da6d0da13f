// The catalogue in use, and its messages.
import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import type { Messages } from "messages";
import { unpackText } from "../shell/unpack";

export interface Language {
  /** Its file's name, such as "de". */
  code: string;
  name: string;
  tag: string;
  direction: "ltr" | "rtl";
  packed: string;
}

type MessageKey = keyof Messages;
type Values = Record<string, string | number>;

/** What a message needs. Where the key may be one of several, it is what they all need. */
type Needs<Key extends MessageKey> = {
  [One in Key]: (values: Messages[One]) => void;
}[Key] extends (values: infer All) => void
  ? All
  : never;

/** What a catalogue may call. web/catalogues/read.js refuses any other. */
const functions = {
  CAPITAL: ([text]: FluentValue[]) => String(text).replace(/^./, (first) => first.toUpperCase()),
  INITIAL: ([text]: FluentValue[]) => String(text).charAt(0).toLowerCase(),
};

let bundle: FluentBundle | undefined;
let rightToLeft = false;

export function loadCatalogue({ tag, direction, packed }: Language) {
  rightToLeft = direction === "rtl";
  bundle = new FluentBundle(`${tag}-u-nu-latn`, { functions, useIsolating: rightToLeft });
  bundle.addResource(new FluentResource(unpackText(packed)));
}

function catalogue() {
  if (!bundle) throw new Error("A message was read as a module loaded. Read it when drawing.");
  return bundle;
}

/** The language's tag for Intl. It asks for Western digits, which the coins show. */
export const locale = () => catalogue().locales;

/** Keeps text from being reordered with its neighbours, where two directions meet. */
export const isolated = (text: string) =>
  rightToLeft || /[\u0590-\u08ff\u202e]/.test(text) ? `\u2068${text}\u2069` : text;

/** Parts in reading order. The first mark keeps that order when the whole goes into a message. */
export const joined = (parts: readonly string[], between: string) =>
  `${rightToLeft && parts.length > 1 ? "\u200f" : ""}${parts.map(isolated).join(between)}`;

/** The same for parts that run from left to right in every language. */
export const leftToRight = (parts: readonly string[], between: string) =>
  `${rightToLeft ? "\u200e" : ""}${parts.map(isolated).join(between)}`;

/** For a key made from data, such as a fault's code. */
export function tIfKnown(key: string, values: Values = {}) {
  const pattern = catalogue().getMessage(key)?.value;
  if (!pattern) return undefined;
  // From right to left, Fluent isolates every value itself.
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" && !rightToLeft ? isolated(value) : value,
  ]);
  const errors: Error[] = [];
  const text = catalogue().formatPattern(pattern, Object.fromEntries(safe), errors);
  for (const error of errors) console.error(`${key}: ${error.message}`);
  return text;
}

/** A message. Call it while drawing and keep no result, since the language may change. */
export function t<Key extends MessageKey>(
  key: Key,
  ...[values]: unknown extends Needs<Key> ? [values?: object] : [values: Needs<Key>]
) {
  return tIfKnown(key, values as Values) ?? key;
}
