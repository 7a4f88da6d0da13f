// What holds on every screen: addresses, translation and reading aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, coin, press, sees, withPage } from "./browser";
import { startRow, take } from "./games";

test("an address that names nothing gets a message, and a mangled one is understood", () =>
  withPage(async (page) => {
    for (const nonsense of ["nowhere", "constructor", "row/a/b", "%E0%A4%A"]) {
      await page.goto(address("About."));
      await sees(page, "Licences");
      await page.goto(address(nonsense));
      await sees(page, "There is nothing at that address.");
    }
  }));

/** Does to all text, now and later, what Chrome's translation does. */
function translate() {
  const swapAll = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (text.parentElement?.closest("font, script, svg, option") || !text.data) continue;
      const font = document.createElement("font");
      font.textContent = `«${text.data}»`;
      text.before(font);
      text.remove();
    }
  };
  swapAll();
  setInterval(swapAll, 30);
}

test("text stays live, and translated, under a browser's own translation", () =>
  withPage(async (page) => {
    await startRow(page, "7 8 9", "Friend");
    await coin(page, 3).waitFor();
    await page.evaluate(translate);
    await page.locator(".brand font").evaluate((font) => font.setAttribute("id", "first-time"));
    await take(page, 1, 3);
    await sees(page, /^«Bear took 9/);
    assert.deepEqual(await page.locator(".total").allInnerTexts(), ["«7»", "«9»"]);
    await press(page, "«Hint»");
    await press(page, "«Show move»");
    await take(page, 2);
    await sees(page, "«Fox 15, Bear 9.»");
    assert.equal(await page.locator("#first-time").count(), 1);
  }));

const withVoices = (page: Page, voices: object[]) =>
  page.addInitScript((voices) => {
    const spoken: string[] = [];
    Object.assign(window, {
      spoken,
      SpeechSynthesisUtterance: class {
        constructor(public text: string) {}
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: ({ text, voice }: SpeechSynthesisUtterance) => spoken.push(`${voice?.name}: ${text}`),
    });
  }, voices);

const remote = { name: "remote", lang: "en-US", localService: false, default: true };

test("the turn line, hints and sums are read aloud, by a local voice", () =>
  withPage(async (page) => {
    await withVoices(page, [remote, { name: "local", lang: "en-GB", localService: true }]);
    const hears = (text: string) =>
      page.waitForFunction(
        (text) => Reflect.get(window, "spoken").some((said: string) => said.startsWith(text)),
        `local: ${text}`,
      );
    await startRow(page, "7 8 9");
    await page.getByLabel("Adding practice").check();
    assert.deepEqual(await page.evaluate("spoken"), []);
    await press(page, "Read aloud");
    await hears("Your turn");
    await press(page, "Hint");
    await hears(await page.locator(".hint h2").innerText());
    await take(page, 1);
    await hears("What is 0 plus 7?");
  }));

test("reading aloud is not offered if the only voice is on a server", () =>
  withPage(async (page) => {
    await withVoices(page, [remote]);
    await page.goto(address());
    await button(page, "Dark colours").waitFor();
    assert.equal(await button(page, "Read aloud").count(), 0);
  }));

test("a plain voice of the right language is chosen, however the browser lists them", () =>
  withPage(async (page) => {
    const safari = (voiceURI: string, lang: string) => {
      const name = voiceURI.replace(/.*\./, "");
      return { name, voiceURI: `com.apple.${voiceURI}`, lang, localService: true, default: true };
    };
    await withVoices(page, [
      safari("speech.synthesis.voice.Albert", "en-US"),
      safari("speech.synthesis.voice.Cloches", "en-US"),
      safari("voice.compact.en-AU.Karen", "en-AU"),
      safari("voice.compact.en-US.Nicky", "en-US"),
      safari("voice.compact.zh-HK.Sinji", "zh-HK"),
      safari("voice.compact.zh-TW.Meijia", "zh-TW"),
      safari("voice.compact.zh-CN.Tingting", "zh-CN"),
      { name: "Eddy (French (France))", lang: "fr-FR", localService: true },
      { name: "Thomas", lang: "fr_FR", localService: true },
      { name: "Austria", lang: "deu-AUT-f000", localService: true },
      { name: "Germany", lang: "deu-DEU-f000", localService: true },
    ]);
    await page.goto(address("row"));
    await press(page, "Read aloud");
    const voices = {
      English: "Nicky",
      简体中文: "Tingting",
      Français: "Thomas",
      Deutsch: "Germany",
    };
    for (const [label, voice] of Object.entries(voices)) {
      await page.getByRole("combobox").selectOption({ label });
      await page.waitForFunction(
        (voice) => Reflect.get(window, "spoken").at(-1)?.startsWith(`${voice}:`),
        voice,
      );
    }
  }));
