// What the build demands of the catalogues.

/** @typedef {import("./read.js").Catalogue} Catalogue */

/** @param {Catalogue} catalogue */
export const messagesOf = ({ messages }) => [...messages].filter(([key]) => !key.startsWith("-"));

/** @param {Catalogue} catalogue */
export function languageOf({ code, messages }) {
  /** @param {string} part */
  const text = (part) => messages.get(`language-${part}`)?.text ?? "";
  return { code, name: text("name"), tag: text("tag"), direction: text("direction") };
}

/** @param {Catalogue} catalogue */
function* checkLanguage(catalogue) {
  const { name, tag, direction } = languageOf(catalogue);
  if (!name) yield `${catalogue.file}: language-name must be given`;
  if (!/^(ltr|rtl)$/.test(direction)) yield `${catalogue.file}: language-direction is ltr or rtl`;
  if (!`${tag}-`.startsWith(`${catalogue.code}-`)) {
    yield `${catalogue.file}: language-tag must start with ${catalogue.code}`;
  }
  try {
    new Intl.PluralRules(`${tag}-u-nu-latn`);
  } catch {
    yield `${catalogue.file}: language-tag is not a tag such as de or pt-BR`;
  }
}

/** @param {Catalogue} catalogue */
function* checkMarks({ messages }) {
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const [key, { text, place }] of messages) {
    if (!/^mark-[A-Z]$/.test(key)) continue;
    const mark = text.normalize().toUpperCase();
    if (!/^\S{1,2}$/u.test(text)) yield `${place}: ${key} must be one or two characters`;
    if (owners.has(mark)) yield `${place}: ${key} is the same as ${owners.get(mark)}`;
    owners.set(mark, key);
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 */
function* compare(catalogue, english) {
  for (const [key, { place, values, cases }] of messagesOf(catalogue)) {
    const model = english.messages.get(key);
    if (!model) {
      yield `${place}: ${key} is not in the English`;
      continue;
    }
    for (const name of model.values) {
      if (!values.has(name)) yield `${place}: ${key} leaves out $${name}`;
    }
    for (const name of values) {
      if (!model.values.has(name)) yield `${place}: ${key} is not given $${name}`;
    }
    for (const [name, keys] of model.cases) {
      const lacking = keys.filter((word) => !cases.get(name)?.includes(word));
      for (const word of lacking) yield `${place}: ${key} has no case [${word}] for $${name}`;
    }
  }
}

/**
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 */
export const faultsOf = (catalogue, english) => [
  ...catalogue.faults,
  ...checkLanguage(catalogue),
  ...checkMarks(catalogue),
  ...compare(catalogue, english),
];

/**
 * These do not stop a build, which shows the English in their place.
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 */
export const missingFrom = (catalogue, english) =>
  messagesOf(english)
    .filter(([key]) => !catalogue.messages.has(key))
    .map(([key]) => `${catalogue.file}: ${key} is missing`);

/**
 * Of two messages with one key, Fluent keeps the first.
 * @param {Catalogue} catalogue
 * @param {Catalogue} english
 */
export const withFallback = (catalogue, english) =>
  catalogue.source + (missingFrom(catalogue, english).length > 0 ? english.source : "");

/**
 * The messages whose keys are not in the code, whole or as a template such as `color-${color}`.
 * @param {Catalogue} english
 * @param {string} code
 */
export function unusedMessages(english, code) {
  const templates = [...code.matchAll(/`((?:[\w-]|\$\{[^}]*\})+)`/g)]
    .map(([, template = ""]) => template.replace(/\$\{[^}]*\}/g, ".+"))
    .filter((template) => /[a-z]-|-[a-z]/.test(template))
    .map((template) => new RegExp(`^${template}$`));
  const held = new Set([...english.messages.values()].flatMap(({ uses }) => [...uses]));
  return messagesOf(english)
    .filter(([key]) => !/^language-(name|tag|direction)$/.test(key) && !held.has(key))
    .filter(([key]) => !code.includes(`"${key}"`) && !templates.some((it) => it.test(key)))
    .map(([key, { place }]) => `${place}: nothing uses ${key}`);
}
