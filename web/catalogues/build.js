// Checks the catalogues, and writes the types that let tsc check each use of a message.
import { mkdirSync, writeFileSync } from "node:fs";
import { faultsOf, messagesOf, missingFrom } from "./check.js";
import { readCatalogues } from "./read.js";

/** @param {import("./read.js").Message} message */
function typeOf({ values, counts, cases }) {
  const fields = [...values].map((name) => {
    const words = cases.get(name)?.map((word) => `"${word}"`);
    return `"${name}": ${words?.join(" | ") ?? (counts.has(name) ? "number" : "string | number")}`;
  });
  return fields.length > 0 ? `{ ${fields.join("; ")} }` : "unknown";
}

/** @param {string[]} faults */
export function stopOn(faults) {
  if (faults.length === 0) return;
  console.error(faults.join("\n"));
  process.exit(1);
}

/** Run from web/. */
export function buildCatalogues() {
  const catalogues = readCatalogues("words");
  const english = /** @type {import("./read.js").Catalogue} */ (catalogues[0]);
  const lines = messagesOf(english).map(([key, message]) => `  "${key}": ${typeOf(message)};\n`);
  mkdirSync("../build/web", { recursive: true });
  writeFileSync("../build/web/messages.d.ts", `export interface Messages {\n${lines.join("")}}\n`);
  stopOn(catalogues.flatMap((catalogue) => faultsOf(catalogue, english)));
  const missing = catalogues.flatMap((catalogue) => missingFrom(catalogue, english));
  return { english, catalogues, missing };
}
