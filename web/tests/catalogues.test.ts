// What the build refuses in a catalogue.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { faultsOf, missingFrom, unusedMessages, withFallback } from "../catalogues/check.js";
import { readCatalogues } from "../catalogues/read.js";
import { loadCatalogue, tIfKnown } from "../src/words/catalogue";

const english = `language-name = English
language-tag = en-GB
language-direction = ltr
mark-B = B
mark-Y = Y
took = { $name } took { $amount }.
again = { took } Again!
ending =
    { $result ->
        [win] You win.
       *[loss] You lose.
    }
`;

const spanish = `language-name = Español
language-tag = es
language-direction = ltr
mark-B = Az
mark-Y = Am
-again = ¡Otra vez!
took = { CAPITAL($name) } tomó { $amount }.
again = { took } { -again }
ending =
    { $result ->
        [win] Ganas.
       *[loss] Pierdes.
    }
`;

function check(translation: string) {
  const folder = mkdtempSync(join(tmpdir(), "tuppence-words-"));
  writeFileSync(join(folder, "en.ftl"), english);
  writeFileSync(join(folder, "es.ftl"), translation);
  const [en, es] = readCatalogues(folder);
  rmSync(folder, { recursive: true });
  assert.ok(en && es);
  return { en, es, faults: [...faultsOf(en, en), ...faultsOf(es, en)] };
}

test("a whole translation passes, with terms of its own, and as Windows saves it", () => {
  assert.deepEqual(check(spanish).faults, []);
  assert.deepEqual(check(`\ufeff${spanish.replaceAll("\n", "\r\n")}`).faults, []);
});

test("a missing message is no fault: it is listed, and shown in English", () => {
  const { en, es, faults } = check(spanish.replace(/^took = .*\n/m, ""));
  assert.deepEqual(faults, []);
  assert.deepEqual(missingFrom(es, en), [`${es.file}: took is missing`]);
  const packed = deflateRawSync(withFallback(es, en)).toString("base64");
  loadCatalogue({ code: "es", name: "Español", tag: "es", direction: "ltr", packed });
  assert.equal(tIfKnown("again", { name: "Ana", amount: "5c" }), "Ana took 5c. ¡Otra vez!");
});

const slips: [string, string, string][] = [
  ["language-name = Español\n", "", "es.ftl: language-name must be given"],
  ["mark-Y = Am\n", "mark-Y = Am\nextra = Más\n", "es.ftl:6: extra is not in the English"],
  ["mark-Y = Am\n", "mark-Y = Am\nmark-Y = M\n", "es.ftl:6: mark-Y is also at"],
  ["{ $amount }", "algo", "es.ftl:7: took leaves out $amount"],
  ["{ $amount }", "{ $amount } { $more }", "es.ftl:7: took is not given $more"],
  ["{ took } ", "", "es.ftl:8: again leaves out $name"],
  ["{ $amount }", "{ $amount", 'es.ftl:7: Expected token: "}"'],
  ["{ -again }", "{ -agian }", "es.ftl:8: again uses -agian, which is not there"],
  ["{ -again }", "{ again }", "es.ftl:8: again uses itself"],
  ["CAPITAL", "UPPER", "es.ftl:7: there is no function UPPER"],
  ["[win]", "[gana]", "es.ftl:9: ending has no case [win] for $result"],
  ["= Am", "= az", "es.ftl:5: mark-Y is the same as mark-B"],
  ["= Am", "= Amarillo", "es.ftl:5: mark-Y must be one or two characters"],
  ["= ltr", "= izquierda", "es.ftl: language-direction is ltr or rtl"],
  ["= es", "= en-GB", "es.ftl: language-tag must start with es"],
  ["= es", "= es-?", "es.ftl: language-tag is not a tag"],
];

for (const [right, wrong, fault] of slips) {
  test(`refuses: ${fault}`, () => {
    const { faults } = check(spanish.replace(right, () => wrong));
    assert.ok(
      faults.some((found) => found.includes(fault)),
      faults.join("\n"),
    );
  });
}

test("a message is unused unless the code names it, or a template or a message holds it", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is code to be searched
  const unused = unusedMessages(check(spanish).en, 't("again"); t(`mark-${color}`)');
  assert.deepEqual(
    unused.map((line) => line.replace(/.*: /, "")),
    ["nothing uses ending"],
  );
});
