// Answers requests through the JavaScript package's engine, a line for a line, for tests/engine.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { start, TuppenceError } from "../../js/src";

start(readFileSync("build/web/engine.wasm")).then(async (engine) => {
  for await (const line of createInterface(process.stdin)) {
    const { ask, ...keys } = JSON.parse(line);
    try {
      console.log(JSON.stringify(engine.ask(ask, keys)));
    } catch (error) {
      if (!(error instanceof TuppenceError)) throw error;
      console.log(JSON.stringify({ error: { ...error, name: undefined, message: error.message } }));
    }
  }
});
