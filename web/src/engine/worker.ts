// The engine's thread. Each message is a request.
import { startEngine } from "../../../js/src/wasm";
import { unpackBytes } from "../shell/unpack";

export type WorkerMessage = { reply: string } | { failure: string } | { share: number | undefined };

const post = (message: WorkerMessage) => postMessage(message);

let lastReport = 0;
function report(done: number, total: number) {
  if (performance.now() - lastReport < 50) return;
  lastReport = performance.now();
  post({ share: total > 0 ? done / total : undefined });
}

// bundle.js fills this in.
declare const PACKED_ENGINE: string;

const engine = startEngine(unpackBytes(PACKED_ENGINE), report);
// The page hears of an exception, but not of a rejected promise.
engine.catch((failure) =>
  setTimeout(() => {
    throw failure;
  }),
);

self.onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    post({ reply: (await engine)(data) });
  } catch (failure) {
    post({ failure: String(failure) });
  }
};
