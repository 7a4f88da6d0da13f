// coin-sets.ts FOLDER: writes the engine's table of coin sets there, for the page, and the type of
// their names, for the page and the packages.
import { readFileSync, writeFileSync } from "node:fs";
import { startEngine } from "../js/src/wasm";

const folder = process.argv[2];
startEngine(readFileSync(`${folder}/engine.wasm`)).then((exchange) => {
  const table = exchange('{"ask":"coin-sets"}');
  const names = JSON.parse(table).sets.map(({ name }: { name: string }) => `"${name}"`);
  writeFileSync(`${folder}/real-money.d.ts`, `export type RealMoney = ${names.join(" | ")};\n`);
  writeFileSync(`${folder}/coin-sets.json`, table);
});
