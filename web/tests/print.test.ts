import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, choose, press, sees, tuppence, withPage } from "./browser";
import { assertPrintsOn, openSheet, printFaults } from "./paper";

const fragmentOf = (page: Page) => new URL(page.url()).hash.slice(1);

async function printed(page: Page) {
  await page.locator(".sheet section").first().waitFor();
  return page.locator(".sheet").allTextContents();
}

test("there are twenty labels, each as wide on paper as the chosen coin", () =>
  withPage(async (page) => {
    await openSheet(page, "print");
    assert.equal(fragmentOf(page), "print/labels?colors=5&size=us-1");
    for (const [coin, diameter] of Object.entries({
      "1¢": 19.05,
      "1p": 20.3,
      "2p": 25.9,
      "5c": 21.25,
    })) {
      await choose(page, coin);
      await sees(page, `each label ${diameter} mm`);
      await page.emulateMedia({ media: "print" });
      const widths = await page
        .locator(".labels svg")
        .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().width));
      await page.emulateMedia({ media: null });
      assert.equal(widths.length, 20);
      for (const width of widths) assert.ok(Math.abs((width * 25.4) / 96 - diameter) < 0.02, coin);
    }
  }));

test("a reload, Back and a later visit give the same sheet, and its key alone", () =>
  withPage(async (page) => {
    await openSheet(page, "print");
    for (const choice of ["Puzzles", "Medium", "Pounds"]) await choose(page, choice);
    await page.getByLabel("First puzzle number").fill("517");
    await sees(page, "Puzzle 520");
    const sheets = await printed(page);
    assert.equal(fragmentOf(page), "print/puzzles/row/2/517?coins=uk");
    await sees(
      page,
      "To print this again: Tuppence › Print › Puzzles › Row › Medium › 517 › Pounds",
    );
    await sees(page, "#print/puzzles/row/2/517?coins=uk");
    await sees(page, "Answers: Row puzzles · Medium · Pounds");
    await page.reload();
    assert.deepEqual(await printed(page), sheets);
    await press(page, "Different puzzles");
    await page.waitForURL((url) => !url.hash.includes("/517?"));
    await page.goBack();
    await sees(page, "Puzzle 517");
    assert.deepEqual(await printed(page), sheets);
    await openSheet(page, "print");
    assert.deepEqual(await printed(page), sheets);
    await choose(page, "Answers");
    await page.reload();
    assert.deepEqual(await printed(page), sheets.slice(1));
    await assertPrintsOn(page, 1);
  }));

test("a mistyped number or address is refused, and the sheet stays", () =>
  withPage(async (page) => {
    await openSheet(page, "print/puzzles/Tenpenny/2/517.");
    await page.getByLabel("First puzzle number").fill("5 or 6");
    await sees(page, "Type the puzzle’s number");
    assert.equal(fragmentOf(page), "print/puzzles/tenpenny/2/517");
    for (const bad of [
      "posters",
      "puzzles/row/4/517",
      "grids?colors=9",
      "rules/2",
      "cards?tops=RRX",
      "plan/8/core",
    ]) {
      await page.goto(address("about"));
      await page.goto(address(`print/${bad}`));
      await page.getByRole("alert").waitFor();
      assert.equal(await page.locator(".sheet").count(), 0, bad);
    }
  }));

test("sheets use the region's coins, but a puzzle's number alone keeps US coins", () =>
  withPage(
    async (page) => {
      await openSheet(page, "print");
      await sees(page, "Find 10 coins of 1p");
      await choose(page, "Puzzles");
      await choose(page, "Medium");
      assert.match((await printed(page)).join(), /Take the (\d+p|£\d) on the/);
      await openSheet(page, "print/puzzles/row/2/517");
      assert.match((await printed(page)).join(), /Take the \d+¢ on the/);
    },
    { locale: "en-GB" },
  ));

test("a key names the end that the command takes, with its margin and a reason", () =>
  withPage(async (page) => {
    await openSheet(page, "print/puzzles/row/1/517");
    const entries = await page.locator(".key-entry").all();
    assert.equal(entries.length, 5);
    for (const entry of entries) {
      const coins = await entry.locator(".paper-row .unseen").allTextContents();
      const { best, margin } = JSON.parse(tuppence(["row", "solve", "--json"], coins.join(" ")));
      const end = best[0] === 1 ? "left" : "right";
      const words = `Take the ${coins[best[0] - 1]} on the ${end}\\. You win by ${margin},[^.]+\\. [^.]+\\. `;
      assert.match(await entry.innerText(), new RegExp(words));
    }
    assert.doesNotMatch((await printed(page)).join(), /loop/i);
    await openSheet(page, "print/puzzles/row/2/519?coins=uk&pages=key");
    await sees(page, /^Take the 1p on the (left|right)\..* the 1p on the (?!\1)\w+ would lose/);
  }));

test("the keys to Tenpenny's puzzles give the command's suspects and best turn", () =>
  withPage(async (page) => {
    const letters = (words: string) =>
      words.replace(/(\w)[a-z]+/g, (_, first) => first.toUpperCase()).replaceAll("–", "/");
    for (const kind of ["suspects", "turn"]) {
      await openSheet(page, `print/puzzles/${kind}/2/517`);
      const tables = await page.locator(".task-boxes .coin-line").all();
      const keys = await page.locator(".key-answer").allInnerTexts();
      assert.equal(keys.length, 4);
      for (const [at, key] of keys.entries()) {
        const position = letters((await tables[at]?.getAttribute("aria-label")) ?? "");
        const { missing, best } = JSON.parse(tuppence(["tenpenny", "solve", position, "--json"]));
        const named = key.match(kind === "turn" ? /(?<=^Turn an? )\w+/g : /\w+–\w+/g) ?? [];
        assert.deepEqual(named.map(letters), kind === "turn" ? best : Object.keys(missing));
      }
    }
  }));

test("each place number on a loop is far nearer to its own coin than to any other", () =>
  withPage(async (page) => {
    await openSheet(page, "print/puzzles/row/3/517?coins=euro&pages=sheet");
    const ratios = await page.locator(".loop.numbered li").evaluateAll((places) => {
      const middle = (element: Element | null) => {
        const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
        return [x + width / 2, y + height / 2] as const;
      };
      return places.map((place) => {
        const [x, y] = middle(place.querySelector("b"));
        const away = (other: Element) => Math.hypot(middle(other)[0] - x, middle(other)[1] - y);
        return Math.min(...places.filter((other) => other !== place).map(away)) / away(place);
      });
    });
    assert.equal(ratios.length, 28);
    assert.ok(Math.min(...ratios) > 2);
  }));

test("the rules card leads with the rule, at the command's figures, and gives fusion", () =>
  withPage(async (page) => {
    await openSheet(page, "print/rules");
    const { rules } = JSON.parse(tuppence(["tenpenny", "answers", "--json"]));
    const { toss } = rules.find(({ name }: { name: string }) => name === "three-line");
    const [above, below] = toss.expected.split("/");
    const order = [
      "which tossed coin to turn",
      "highest count",
      "for tossed coins",
      (above / below).toFixed(2),
      "How to play",
      "Fuse each peak",
    ];
    assert.match((await printed(page)).join(), new RegExp(order.join(".*")));
    assert.equal(await page.locator(".sheet .pentagon").count(), 1);
  }));

test("in dark mode, a puzzle and a sheet print dark on white", () =>
  withPage(
    async (page) => {
      await page.goto(address("puzzle/row/2/517"));
      await sees(page, "only one coin wins");
      assert.deepEqual(await printFaults(page), []);
      await openSheet(page, "print/rules");
      assert.deepEqual(await printFaults(page), []);
    },
    { colorScheme: "dark" },
  ));
