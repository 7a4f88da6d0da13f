import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, choose, coin, doubleTap, press, sees, withPage } from "./browser";
import { nameCoin, openInventorsGame, playByHints, take } from "./games";
import { openGame, showsNoFraction, smallest } from "./tenpenny";

async function beginLayout(page: Page, hidden: string) {
  await press(page, "Options");
  await choose(page, "I do");
  await press(page, "Lay them out");
  await page.getByRole("dialog").getByRole("button", { name: hidden }).click();
}

const layout = (page: Page) => page.getByRole("group", { name: "Your layout" }).ariaSnapshot();

test("the inventor's example is proven in five turns, and each turn is priced", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await take(page, 4, 5, 9, 7, 6);
    await nameCoin(page, "Blue–yellow");
    await sees(page, "Proven in 5 turns!");
    await sees(page, "From these tops, best play takes 5.41 turns on average.");
    assert.equal(await page.getByText("Played with").count(), 0);
    await press(page, "Review");
    await sees(page, "was better by 0.17 turns on average.");
    await showsNoFraction(page);
    await page.getByText("Show the maths").first().click();
    for (const exact of ["(649/120)", "(1/6)", "(5/39)"]) await sees(page, exact);
    assert.equal(await page.getByText("No move was better.").count(), 3);
  }));

test("an early guess is lucky or wrong", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await nameCoin(page, "Red–green");
    await sees(page, "The missing coin is blue–yellow, not red–green.");
    assert.equal(await page.locator(".result > svg").textContent(), "RG", "beside Not that one");
    await press(page, "Undo");
    await nameCoin(page, "Blue–yellow");
    await sees(page, "A lucky guess!");
  }));

test("the grid deduces nothing until it is asked to, and that counts as a hint", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await take(page, 4, 5);
    await button(page, "Red–green, seen").waitFor();
    await press(page, "Green–orange");
    await button(page, "Green–orange, crossed off").waitFor();
    assert.equal(await button(page, /ruled out/).count(), 0);
    await page.getByLabel("Cross off for me").check();
    await button(page, "Red–blue, ruled out").waitFor();
    await nameCoin(page, "Blue–yellow");
    await sees(page, "Played with hints.");
  }));

test("hints prove the minimax constructor's coin", () =>
  withPage(async (page) => {
    await page.goto(address("path/tenpenny/five"));
    await press(page, "Options");
    await choose(page, "The hardest way");
    await press(page, "Start the game");
    await playByHints(page);
    await sees(page, "Proven in");
    await sees(page, "best play takes 6.25 turns on average");
    await showsNoFraction(page);
  }));

test("the computer finds the coin that a person hid", () =>
  withPage(async (page) => {
    await page.goto(address("path/tenpenny/five"));
    await press(page, "Options");
    await choose(page, "I do");
    await choose(page, "The computer");
    await press(page, "Lay them out");
    await page.getByRole("dialog").getByRole("button", { name: "Green–orange" }).click();
    const redAndYellow = button(page, /^Flip: (red|yellow) on top, (red|yellow) beneath/);
    const before = await redAndYellow.getAttribute("aria-label");
    await redAndYellow.click();
    const after = (await redAndYellow.getAttribute("aria-label")) ?? "";
    assert.notEqual(after, before);
    await press(page, "Ready");
    await sees(page, "The missing coin is green–orange, and no other could be.");
    await button(page, new RegExp(after.replace("Flip", ""))).waitFor();
    await sees(page, "The computer proved it");
  }));

test("the computer's safe mixture is no mistake, and Play then deals a game to play", () =>
  withPage(async (page) => {
    const tops = "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G";
    await openGame(page, "--layout", tops, "--guesser", "computer", "--seed", "2");
    await sees(page, "The computer proved it");
    await sees(page, "varies its turns on purpose");
    await press(page, "Review");
    await sees(page, "Part of the computer’s safe plan.");
    assert.equal(await page.locator(".costly").count(), 0);
    await page.goto(address("tenpenny/play"));
    await sees(page, "Turn a coin over");
    await button(page, "Name the missing coin").waitFor();
  }));

test("the builder's tops begin in no set order, which would give the hidden coin away", () =>
  withPage(async (page) => {
    const seen = new Set<string>();
    await page.goto(address("path/tenpenny/five"));
    await press(page, "Options");
    await page.getByRole("slider").fill("7");
    await press(page, "Start the game");
    await coin(page, 20).waitFor();
    for (let visit = 0; visit < 2; visit++) {
      await beginLayout(page, "Red–green");
      seen.add(await layout(page));
      await press(page, "Ready");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }
    assert.equal(seen.size, 2);
  }));

test("a layout outlasts Escape and a reload, and twice on Ready turns no coin", () =>
  withPage(
    async (page) => {
      await page.goto(address("path/tenpenny/five"));
      await beginLayout(page, "Green–orange");
      await button(page, /^Flip/).first().click();
      const built = await layout(page);
      await page.keyboard.press("Escape");
      await page.reload();
      await press(page, "Options");
      await press(page, "Go on with your layout");
      assert.equal(await layout(page), built);
      await doubleTap(button(page, "Ready"));
      await page.getByRole("dialog").waitFor({ state: "detached" });
      await nameCoin(page, "Green–orange");
      await sees(page, /A lucky guess!|Proven at a glance!/);
      assert.equal(await page.locator(".needed").count(), 0);
      await press(page, "Options");
      await sees(page, "Who guesses");
      assert.equal(await button(page, "Go on with your layout").count(), 0);

      for (const _ of ["abandoned", "begun afresh"]) {
        await press(page, "Lay them out");
        await page.getByRole("dialog").getByRole("button", { name: "Red–blue" }).click();
        await press(page, "Close");
        await press(page, "Options");
      }
    },
    { viewport: { width: 375, height: 667 } },
  ));

test("a game and its notes outlast New game, Same coins and Options, and two tabs share them", () =>
  withPage(async (page) => {
    await openGame(page, "--seed", "1");
    await take(page, 4);
    await sees(page, "1 turn so far");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator(".cell.open").first().click();
    await other.close();
    for (const presses of [["New game"], ["Same coins"], ["Options", "Start the game"]]) {
      await button(page, /crossed off/).waitFor();
      for (const name of presses) await press(page, name);
      await sees(page, "Turn a coin over");
      await page.getByRole("link", { name: /after 1 move/ }).click();
    }
    await button(page, /crossed off/).waitFor();
  }));

test("choosing who lays out the coins moves no button", () =>
  withPage(async (page) => {
    await page.goto(address("path/tenpenny/five"));
    await press(page, "Options");
    const top = async () => (await page.getByRole("radio", { name: "I do" }).boundingBox())?.y;
    const first = await top();
    for (const dealer of ["Bob’s way", "The hardest way", "I do"]) {
      await choose(page, dealer);
      assert.equal(await top(), first, dealer);
    }
  }, smallest));

for (const viewport of [smallest.viewport, { width: 1366, height: 650 }])
  test(`no button moves at ${viewport.width} px, from the first turn to the result`, () =>
    withPage(
      async (page) => {
        const undo = () =>
          button(page, "Undo").evaluate((it) => it.getBoundingClientRect().top + scrollY);
        await openInventorsGame(page);
        const first = await undo();
        await press(page, "Values");
        await page.locator(".tag").first().waitFor();
        assert.equal(await undo(), first, "values");
        await page.getByLabel("Draw the suspects").check();
        await take(page, 4, 5, 9, 7, 6);
        await sees(page, "No more turns are needed.");
        assert.equal(await undo(), first, "turns");
        await nameCoin(page, "Blue–yellow");
        await sees(page, "Proven in");
        assert.equal(await undo(), first, "result");
      },
      { viewport },
    ));

test("Down and Up keep to a column of the notes", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await button(page, "Red–orange").focus();
    for (const [key, name] of [
      ["ArrowDown", "Green–orange"],
      ["ArrowDown", "Blue–orange"],
      ["ArrowUp", "Green–orange"],
    ] as const) {
      await page.keyboard.press(key);
      assert.equal(await page.locator(":focus").getAttribute("aria-label"), name);
    }
  }));
