// The page's end of the worker. Replies come in the order of the requests.
import { readReply, writeRequest } from "../../../js/src/json";
import { signal } from "../shell/signal";
import { cannotStart } from "../start/failure";
import type { Fault, PageRequests, RowOpening, TenpennyHint } from "./protocol";
import type { WorkerMessage } from "./worker";

// bundle.js fills this in.
declare const WORKER_SOURCE: string;

/** Set while the engine is at work, with the share done when it is known. */
export const busy = signal<{ share?: number } | undefined>(undefined);

const waiting: { resolve: (reply: never) => void; reject: (fault: Fault) => void }[] = [];

const stopped = (message: string): Fault => ({ code: "engine-stopped", message });

function receive({ data }: MessageEvent<WorkerMessage>) {
  if ("share" in data) return busy.set(data);
  const caller = waiting.shift();
  if (waiting.length === 0) busy.set(undefined);
  if ("failure" in data) return caller?.reject(stopped(data.failure));
  try {
    caller?.resolve(readReply(data.reply));
  } catch (fault) {
    caller?.reject(fault as Fault);
  }
}

const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE])));
worker.onmessage = receive;
// The worker answers for its own failures, unless it or the engine could not start at all.
worker.onerror = cannotStart;

export type RequestName = keyof PageRequests;
export type KeysOf<Name extends RequestName> = PageRequests[Name][0];

type AnyKey<Keys> = Keys extends unknown ? keyof Keys : never;

/** The engine refuses a key that it does not know, even one that came in a spread. */
export type Known<Name extends RequestName, Given> = Given &
  Record<Exclude<keyof Given, AnyKey<KeysOf<Name>>>, never>;

type Reply<Name extends RequestName> = PageRequests[Name][1];

type HintFor<Given> = Given extends { coins: unknown }
  ? RowOpening
  : Given extends { position: string }
    ? TenpennyHint
    : Reply<"hint">;

/** Where a request serves both games, its keys may tell which. */
type ReplyTo<Name extends RequestName, Given> = Name extends "hint"
  ? HintFor<Given>
  : Given extends { game: infer Game }
    ? Extract<Reply<Name>, { game: Game }>
    : Reply<Name>;

/** Rejects with a Fault. */
export function ask<Name extends RequestName, const Given extends KeysOf<Name>>(
  name: Name,
  keys: Known<Name, Given>,
): Promise<ReplyTo<Name, Given>> {
  if (waiting.length === 0) busy.set({});
  worker.postMessage(writeRequest(name, keys));
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
