import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, choose, coin, doubleTap, press, sees, withPage } from "./browser";
import { take } from "./games";
import { play, predict } from "./lessons";

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name }).first().click();

async function coinsShown(page: Page) {
  await coin(page, 1).waitFor();
  const labels = await page.locator(".spot").evaluateAll((all) => all.map((it) => it.ariaLabel));
  return labels.map((label) => label?.split(/,? /)[2]).join(" ");
}

test("a Row puzzle has one winning coin, which wins when played out", () =>
  withPage(async (page) => {
    for (const [index, level] of ["Easy", "Medium", "Hard"].entries()) {
      await page.goto(address(`puzzle/row/${index + 1}/42`));
      await sees(page, `42 · ${level}`);
      await take(page, 1);
      await page.locator(".verdict").waitFor();
      assert.equal(await page.locator(".tag.win").count(), 1);
    }
    await press(page, "Play it out");
    await play("You win!")(page);
    await page.reload();
    await sees(page, "You win!");
    await page.goBack();
    await page.locator(".verdict").waitFor();
    await page.goForward();
    await sees(page, "You win!");
    await press(page, "Start again");
    await page.locator(".result").waitFor({ state: "detached" });
    await play("You win!")(page);
    await follow(page, "Back");
    await press(page, "Play it out");
    await button(page, "Hint").waitFor();
    assert.equal(await page.locator(".result").count(), 0);
    await follow(page, "Back");
    await page.locator(".verdict").waitFor();
    await doubleTap(page.getByRole("link", { name: "Next puzzle" }));
    await sees(page, "Row puzzle 43 · Hard");
    await coin(page, 1).waitFor();
    assert.equal(await page.locator(".verdict").count(), 0);
  }));

test("a wrong Tenpenny answer is told why that coin is on the table, and a right one is ticked", () =>
  withPage(async (page) => {
    await page.goto(address("puzzle/tenpenny/2/517"));
    await press(page, /^Red–orange/);
    await sees(page, "Not quite");
    await page.reload();
    await sees(page, "So red–orange must be on the table.");
    assert.ok(await page.locator(".solved").isHidden());
    await press(page, "Start again");
    await predict(/^Blue–orange/, "is missing")(page);
    await page.locator(".solved").waitFor();
    await page.reload();
    await page.locator(".solved").waitFor();
  }));

test("suspects are found by crossing off the rest, and a slip either way is explained", () =>
  withPage(async (page) => {
    const check = async (...crossed: string[]) => {
      for (const pair of crossed) await press(page, new RegExp(`^${pair}`));
      await doubleTap(button(page, "Check"));
    };
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(address("puzzle/suspects/2/1"));
    const box = await button(page, "Check").boundingBox();
    assert.ok(box && box.y + box.height <= 664);
    await page.goto(address("puzzle/suspects/1/1"));
    await check();
    await sees(page, "So red–blue must be on the table.");
    await press(page, "Start again");
    await check("Red–blue", "Green–blue");
    await sees(page, "could be missing, but so could another coin");
    await press(page, "Start again");
    await press(page, /^Red–blue/);
    await page.reload();
    await check("Green–blue", "Green–blue");
    await page.reload();
    await page.locator(".verdict.right").waitFor();
  }));

test("any coin of the best colour is the best turn, and the rule's line says why", () =>
  withPage(async (page) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(address("puzzle/turn/3/42"));
    const box = await page.locator(".pentagon").boundingBox();
    assert.ok(box && box.y + box.height <= 664);
    await page.goto(address("puzzle/turn/1/1"));
    await coin(page, 3).click();
    await sees(page, "Not quite");
    await sees(page, "No colour has a higher count");
    await press(page, "Start again");
    await coin(page, 4).click();
    await page.locator(".solved").waitFor();
  }));

test("today's puzzle goes by the local date, and the kinds take turns", () =>
  withPage(
    async (page) => {
      for (const [day, kind] of Object.entries({
        28: "turn",
        29: "row",
        30: "tenpenny",
        31: "suspects",
      })) {
        await page.clock.setFixedTime(`2026-12-${day}T00:30+13:00`);
        await page.goto(address("puzzle/today"));
        await page.waitForURL(address(`puzzle/${kind}/2/202612${day}`));
        await page.getByRole("heading", { name: "Today’s puzzle" }).waitFor();
      }
      await page.goBack();
      await page.getByRole("heading", { name: "Tenpenny puzzle 20261230" }).waitFor();
    },
    { timezoneId: "Pacific/Auckland" },
  ));

test("an address gives its own puzzle, or a message", () =>
  withPage(async (page) => {
    const opens = {
      "Tenpenny/2/517": "Tenpenny puzzle 517 · Medium",
      "row/4/517": "There is no puzzle at that address",
      "row/2/517.": "Row puzzle 517 · Medium · US coins",
      "row/2/517?coins=uk": "Row puzzle 517 · Medium · Pounds",
      "turn/2/517/play": "There is no puzzle at that address",
      "turn/2": /^Best turn puzzle \d+ · Medium$/,
      "rows/2/517": "There is no puzzle at that address",
      "row/1/0517": "Row puzzle 517 · Easy",
      "row/2/5x7": "There is no puzzle at that address",
      "row/3": /Row puzzle \d+ · Hard/,
      "row/2/517?coins=yen": "There is no puzzle at that address",
    };
    for (const [path, text] of Object.entries(opens)) {
      await page.goto(address(`puzzle/${path}`));
      await sees(page, text);
    }
  }));

test("a released address keeps its US coins, and a new puzzle names the chosen ones", () =>
  withPage(
    async (page) => {
      await page.goto(address("puzzle/row/2/517"));
      assert.equal(await coinsShown(page), "5¢ 10¢ 1¢ 5¢ 5¢ 1¢");
      await page.goto(address("learn"));
      await choose(page, "Medium");
      await press(page, "Open");
      assert.match(await coinsShown(page), /^((\d+p|£\d) ?){6}$/);
      await follow(page, "Next puzzle");
      assert.match(page.url(), /#puzzle\/row\/2\/\d+\?coins=uk$/);
    },
    { locale: "en-GB" },
  ));

test("a puzzle is found by the number on its sheet", () =>
  withPage(async (page) => {
    await page.goto(address("learn"));
    await page.getByLabel("Puzzle number").fill("five");
    await press(page, "Open");
    await sees(page, "Type the puzzle’s number");
    await choose(page, "Hard");
    await page.locator(".finder").getByLabel("Euros").check();
    await page.getByLabel("Puzzle number").fill("Puzzle ٥١٧");
    await button(page, "Open").press("Enter");
    await sees(page, "Row puzzle 517 · Hard");
    assert.equal(page.url(), address("puzzle/row/3/517?coins=euro"));
  }));
