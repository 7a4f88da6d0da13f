// Requests into JSON, and replies out of it.
import type { Color, Fault } from "./replies";

/** A refused request. It carries the engine's code, and the place and text at fault. */
export class TuppenceError extends Error implements Fault {
  override name = "TuppenceError";
  declare code: string;
  declare line?: number;
  declare column?: number;
  declare text?: string;
  declare coins?: number[];
  declare colors?: Color[];
  declare key?: string;

  constructor(fault: Fault) {
    super(fault.message);
    Object.assign(this, fault);
  }
}

export const isList = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" &&
  value !== null &&
  Symbol.iterator in value &&
  !(value instanceof String);

/** Node's Buffer, or memory with no type of number. */
export const isBytes = (value: unknown) =>
  value instanceof ArrayBuffer ||
  value instanceof DataView ||
  (ArrayBuffer.isView(value) && "toJSON" in value);

export function refuse(key: string, why: string): never {
  throw new TuppenceError({ code: "request-value", message: `"${key}" ${why}`, key });
}

/** As JSON does with a Decimal, a boxed number or the like. */
const unwrapped = (given: unknown) =>
  ((given as { toJSON?(): unknown })?.toJSON?.() ?? given)?.valueOf?.() ?? given;

/** JSON would turn NaN into null, and refuses a bigint. `line` is the place in a list. */
function exactly(value: unknown, key: string, line?: number) {
  if (typeof value === "bigint" || typeof value === "string") return String(value);
  if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  const isObject = typeof value === "object" && value !== null;
  if (!line && !isObject && typeof value !== "number") return value;
  const text = isList(value) ? "a list" : isObject ? "an object" : String(value);
  const [code, why] =
    typeof value === "number"
      ? ["number-inexact", "is not an exact number: give it as a bigint or a string"]
      : [key === "coins" && line ? "coin-unknown" : "request-value", "is not a number or a string"];
  const message = `${line ? `item ${line} of ` : ""}"${key}": ${text} ${why}`;
  throw new TuppenceError({ code, message, text, key, ...(line && { line }) });
}

export function writeRequest(ask: string, keys: object) {
  const flat: Record<string, unknown> = { ask, ...keys };
  for (const key of Object.keys(flat)) {
    if (isBytes(flat[key])) refuse(key, "is bytes: decode them to text first, as with TextDecoder");
    const value = unwrapped(flat[key]);
    flat[key] = isList(value)
      ? [...value].map((item, index) => exactly(unwrapped(item), key, index + 1))
      : exactly(value, key);
  }
  return JSON.stringify(flat);
}

export function readReply<Reply>(text: string): Reply {
  const reply = JSON.parse(text);
  if (reply.error) throw new TuppenceError(reply.error);
  return reply;
}
