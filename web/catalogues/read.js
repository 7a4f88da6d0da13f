// Reads a catalogue, and finds what each of its messages needs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fluent from "@fluent/syntax";

/**
 * @typedef {object} Message
 * @property {string} place its file and line
 * @property {string} text the whole message, if it is plain text
 * @property {Set<string>} values the names of its arguments
 * @property {Set<string>} counts those of them that choose a plural form
 * @property {Map<string, string[]>} cases those that must be one of a few words, and the words
 * @property {Set<string>} uses the other messages and terms that it holds
 *
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {string} file
 * @property {Map<string, Message>} messages with its terms, whose keys start with "-"
 * @property {string} source without its comments
 * @property {string[]} faults
 */

const functions = ["CAPITAL", "INITIAL", "NUMBER"];
const pluralForm = /^(zero|one|two|few|many|other|[\d.]+)$/;

/**
 * @param {unknown} node
 * @returns {unknown[]}
 */
const nodesIn = (node) =>
  node instanceof Object ? [node, ...Object.values(node).flatMap(nodesIn)] : [];

/** @param {fluent.Variant} variant */
const keyOf = ({ key }) => (key instanceof fluent.Identifier ? key.name : key.value);

/**
 * @param {fluent.Message | fluent.Term} entry
 * @param {string} place
 * @param {string[]} faults
 */
function describe(entry, place, faults) {
  /** @type {Message} */
  const message = {
    place,
    text: entry.value?.elements.map((element) => element.value ?? "").join("") ?? "",
    values: new Set(),
    counts: new Set(),
    cases: new Map(),
    uses: new Set(),
  };
  for (const node of nodesIn(entry)) {
    if (node instanceof fluent.VariableReference) message.values.add(node.id.name);
    if (node instanceof fluent.MessageReference) message.uses.add(node.id.name);
    if (node instanceof fluent.TermReference) message.uses.add(`-${node.id.name}`);
    if (node instanceof fluent.FunctionReference && !functions.includes(node.id.name)) {
      faults.push(`${place}: there is no function ${node.id.name}`);
    }
    if (node instanceof fluent.SelectExpression) {
      const keys = node.variants.map(keyOf);
      const name = node.selector instanceof fluent.VariableReference && node.selector.id.name;
      if (name && keys.every((key) => pluralForm.test(key))) message.counts.add(name);
      else if (name && !keys.includes("other")) message.cases.set(name, keys);
    }
  }
  if (!entry.value) faults.push(`${place}: ${entry.id.name} has no text`);
  return message;
}

/**
 * A message needs the arguments of the messages that it holds, which may be the English ones.
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 */
function followUses({ messages, faults }, english) {
  for (const [key, message] of messages) {
    for (const used of message.uses) {
      const inner =
        messages.get(used) ?? (used.startsWith("-") ? undefined : english.messages.get(used));
      if (!inner) faults.push(`${message.place}: ${key} uses ${used}, which is not there`);
      if (used === key) faults.push(`${message.place}: ${key} uses itself`);
      if (!inner || used.startsWith("-")) continue;
      for (const name of inner.values) message.values.add(name);
      for (const name of inner.counts) message.counts.add(name);
      for (const [name, keys] of inner.cases) message.cases.set(name, keys);
      for (const name of inner.uses) message.uses.add(name);
    }
  }
}

/**
 * @param {string} folder
 * @param {string} name
 */
function readCatalogue(folder, name) {
  const file = join(folder, name);
  /** @type {Catalogue} */
  const catalogue = { code: name.slice(0, -4), file, messages: new Map(), source: "", faults: [] };
  const { messages, faults } = catalogue;
  const text = readFileSync(file, "utf8").replace(/^\ufeff/, "");
  for (const entry of fluent.parse(text, { withSpans: true }).body) {
    const spot = entry instanceof fluent.Junk ? entry.annotations[0] : undefined;
    const named = entry instanceof fluent.Message || entry instanceof fluent.Term;
    const start = (named ? entry.id : spot)?.span?.start ?? 0;
    const place = `${file}:${fluent.lineOffset(text, start) + 1}`;
    if (spot) faults.push(`${place}: ${spot.message}`);
    if (!named) continue;
    const key = entry instanceof fluent.Term ? `-${entry.id.name}` : entry.id.name;
    if (messages.has(key)) faults.push(`${place}: ${key} is also at ${messages.get(key)?.place}`);
    messages.set(key, describe(entry, place, faults));
    entry.comment = null;
    catalogue.source += fluent.serialize(new fluent.Resource([entry]), {});
  }
  return catalogue;
}

/**
 * Every catalogue in the folder, with English first.
 * @param {string} folder
 */
export function readCatalogues(folder) {
  const others = readdirSync(folder).filter((name) => name.endsWith(".ftl") && name !== "en.ftl");
  const english = readCatalogue(folder, "en.ftl");
  const catalogues = [english, ...others.sort().map((name) => readCatalogue(folder, name))];
  for (const catalogue of catalogues) followUses(catalogue, english);
  return catalogues;
}
