// Numbers, money and inserted text, under each language's rules, and picking a language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { readCatalogues } from "../catalogues/read.js";
import { loadCatalogue, t } from "../src/words/catalogue";
import { bestMatch } from "../src/words/match";
import { amount, asTyped } from "../src/words/money";
import { about, chance, percent, turns } from "../src/words/numbers";
import { anyOf, listOf, sentences } from "../src/words/phrases";

const packed = deflateRawSync(readCatalogues("web/words")[0]?.source ?? "").toString("base64");

/** The English messages, under another language's rules. */
const follow = (tag: string) =>
  loadCatalogue({ code: tag, name: tag, tag, direction: tag === "ar" ? "rtl" : "ltr", packed });

test("money is written as each language writes it, with every digit kept", () => {
  follow("en-GB");
  assert.equal(amount("27", "us"), "27¢");
  assert.equal(amount("120", "us"), "120¢");
  assert.equal(amount("27", "uk"), "27p");
  assert.equal(amount("120", "uk"), "£1.20");
  assert.equal(amount("200", "uk"), "£2");
  assert.equal(amount("-105", "euro"), "−€1.05");
  assert.equal(amount("9007199254740993", "uk"), "£90071992547409.93");
  follow("de");
  assert.equal(amount("120", "euro"), "1,20\u00a0€");
  assert.equal(amount("-9007199254740993.000001", "numbers"), "−9007199254740993,000001");
  follow("fr");
  assert.equal(amount("120", "uk"), "1,20\u00a0£");
  follow("ar");
  assert.match(amount("120", "uk"), /^(1\.20\s£|£\s?1\.20)$/);
  assert.equal(amount("27", "us"), "27¢");
});

test("coins are spelt so that the reader knows their money", () => {
  assert.equal(asTyped(["7", "-120"], "us"), "7¢ -120¢");
  assert.equal(asTyped(["7", "-120"], "uk"), "7p -120p");
  assert.equal(asTyped(["7", "-120", "0.5"], "euro"), "€0.07 -€1.20 €0.005");
  assert.equal(asTyped(["7", "-120"], "euro", { told: true }), "7c -120c");
  assert.equal(asTyped(["7", "-0.5"], "numbers"), "7 -0.5");
});

test("fractions are rounded exactly", () => {
  follow("en-GB");
  assert.equal(about("201/200"), "1.01");
  assert.equal(about("-1/20"), "−0.05");
  assert.equal(about(`1004${"9".repeat(30)}/1${"0".repeat(33)}`), "1.00");
  assert.deepEqual(["1", "3", "649/120"].map(turns), ["1 turn", "3 turns", "5.41 turns (649/120)"]);
  assert.deepEqual(["1", "1/4", "23/101"].map(chance), ["certain", "1 in 4", "23%"]);
  follow("de");
  assert.equal(about("649/120"), "5,41");
  assert.equal(percent("1/4"), "25\u00a0%");
  assert.equal(anyOf(["1", "6"]), "1 oder 6");
});

test("text is isolated wherever two directions meet, and digits stay Western", () => {
  follow("en-GB");
  assert.equal(t("row-winner", { name: "Owl" }), "Owl wins!");
  assert.equal(t("row-winner", { name: "ليلى" }), "\u2068ليلى\u2069 wins!");
  assert.equal(sentences("", "One.", false, "Two."), "One. Two.");
  follow("ar");
  assert.equal(turns("12"), "\u206812\u2069 turns");
  assert.match(listOf(["5", "−3"]), /\u2068−3\u2069/);
});

test("the first wanted language that is offered is picked, in its nearest form", () => {
  const offers = ["en-GB", "de", "pt-PT", "pt-BR", "zh-Hans", "zh-Hant"].map((tag) => ({ tag }));
  const pick = (...wanted: string[]) => bestMatch(wanted, offers)?.tag;
  assert.equal(pick("", "de-AT", "en"), "de");
  assert.equal(pick("en-US", "de"), "en-GB");
  assert.equal(pick("cy", "not a tag", "pt-BR"), "pt-BR");
  assert.deepEqual([pick("zh"), pick("zh-CN"), pick("zh-Hans-SG")], Array(3).fill("zh-Hans"));
  assert.equal(pick("zh-TW"), "zh-Hant");
  assert.equal(pick("ja"), undefined);
});
