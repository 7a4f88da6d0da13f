// The article, and the card wherever it appears.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { startEngine } from "../../js/src/wasm";
import type { TenpennyHint } from "../src/engine/protocol";
import { address, button, choose, doubleTap, press, sees, withPage } from "./browser";
import { beginAs, follow } from "./classroom";
import { enterTops, playByHints } from "./games";
import { openSheet, pageCount } from "./paper";
import { findUnder, inView, phone } from "./tenpenny";

const part = (page: Page, name: string) => page.locator(`[data-part="${name}"]`);
const turn = (within: Locator, number: number) =>
  within.getByRole("button", { name: `Coin ${number}:` }).click();

test("the article answers each question, and a thousand deals agree with its chart", () =>
  withPage(async (page) => {
    await page.goto(address());
    await page.getByRole("link", { name: "The inventor’s three questions" }).click();
    await sees(page, /turn blue or yellow .* 5\.966 turns/);
    await sees(page, /Show (2\W+){4}1,.* 6\.251 turns/);
    await sees(page, /needs 6\.219 turns on average, only 0\.033 turns short/);
    assert.match(await part(page, "more").innerText(), /5\s+4\.813\s+8\s+6\s/);
    assert.doesNotMatch(await page.locator("main").innerText(), /Minimax|Even\b|\d\/\d/);
    await page.locator(".giveaway").nth(1).waitFor();
    for (const paper of ["A4", "Letter"]) assert.ok(Number(await pageCount(page, paper)) <= 6);
    await page.getByText("Show the maths").first().click();
    await sees(page, "5.966 ≈ 3341/560");

    await press(page, "Check it: play 1,000 deals");
    await sees(page, "1,000 fresh deals");
    const figures = async (kind: string) =>
      (await page.locator(`.bar.${kind}`).allInnerTexts()).map(Number.parseFloat);
    const [percents, counts] = [await figures("exact"), await figures("dealt")];
    assert.equal(
      counts.reduce((sum, count) => sum + count),
      1000,
    );
    // More than six standard deviations.
    for (const [at, count] of counts.entries())
      assert.ok(Math.abs(count - 10 * (percents[at] ?? 0)) < 80, `${counts} for ${percents}`);
  }));

test("the article's coins turn, once for a double tap, and stay turned after a reload", () =>
  withPage(async (page) => {
    await page.goto(address("answers"));
    await doubleTap(part(page, "1").getByRole("button", { name: "Coin 6:" }));
    await sees(page, /Coin 6 is blue with orange beneath.* so take the colour that the fewest/);
    await button(page, "Turn the hidden coin").first().click();
    await sees(page, "So orange–yellow is missing");
    await turn(part(page, "3"), 9);
    const found = await part(page, "3").getByText("Coin 9 is ").innerText();
    await page.reload();
    await sees(page, found);
    assert.equal(await page.locator(".spot.turned").count(), 2);
    assert.ok(await inView(part(page, "3").locator("h2")));
    await press(page, "Lay them out again");
    await sees(page, "These coins have been laid out the hardest way");
  }, phone));

test("tops that are laid out get their card, which a link, Back and Print keep", () =>
  withPage(async (page) => {
    await page.goto(address("answers"));
    await enterTops(page, "yellow yellow yellow yellow yellow blue blue red red");
    await sees(page, "Coins 1, 2, 3, 4 and 5 show yellow");
    await turn(part(page, "tops"), 1);
    await press(page, "green");
    await sees(page, "The card for 4-2-2-1-0");
    assert.ok(page.url().endsWith("#answers/tops?tops=GYYYYBBRR"));
    await part(page, "tops").getByRole("link", { name: "Print this card" }).click();
    await page.locator(".sheet").getByText("The card for 4-2-2-1-0").waitFor();
    await page.goBack();
    await part(page, "tops").getByText("The card for 4-2-2-1-0").waitFor();
    assert.ok(await inView(page.locator(".own-tops h3")));
    await page.goto(address("answers/tops?tops=bbbyyyrrr"));
    await part(page, "tops").getByText("So green–orange is missing").waitFor();
    await page.goto(address("answers/tops?tops=RRX"));
    await sees(page, "There is nothing at that address");
  }, phone));

test("Bob's printed card, read literally, makes only best turns and stops at the proof", async () => {
  const exchange = await startEngine(readFileSync("build/web/engine.wasm"));
  const exceptions = new Map<string, string>();
  await withPage(async (page) => {
    await openSheet(page, "print/cards");
    const text = await page.locator(".strategy-card").innerText();
    assert.match(
      text,
      /see if you can stop[\s\S]*least often underneath\.\s+On a tie, take the colour that the fewest unt/,
    );
    assert.match(text, /None applies until you have turned the blue–yellow coin/);
    for (const box of await page.locator(".exception").all()) {
      const marks = await box.locator(".top-and-under text").allTextContents();
      // Each underside is drawn first, for its top to lie over it.
      const seen = marks.flatMap((top, at) => (at % 2 ? `${top}/${marks[at - 1]}` : []));
      exceptions.set(seen.sort().join(), await box.locator("text").last().innerHTML());
    }
  });
  const positions = new Set(["R R R G G B O O Y"]);
  for (const position of positions) {
    const coins = position.split(" ");
    const seen = coins.filter((coin) => coin.includes("/")).sort();
    const count = (among: string[], end: string) => among.filter((it) => it.endsWith(end)).length;
    const unturned = coins.filter((coin) => !seen.includes(coin));
    const score = (color: string) => 10 * count(seen, color) + count(unturned, color);
    const least = Math.min(...unturned.map(score));
    const turns = exceptions.get(seen.join()) ?? unturned.filter((it) => score(it) === least);
    const bare = [..."RGBOY"].filter((color) => !unturned.includes(color));
    const unseen = (one: string, other: string) =>
      one < other && !seen.some((coin) => coin.includes(one) && coin.includes(other));
    const stop = bare.some((one) => bare.some((other) => unseen(one, other)));
    const request = JSON.stringify({ ask: "hint", model: "even", position });
    const hint: TenpennyHint = JSON.parse(exchange(request));
    assert.equal(stop, hint.board.proven, position);
    for (const color of stop ? [] : turns) {
      const made = hint.turns.find((it) => it.color === color);
      assert.ok(made?.best, `${color} in ${position}`);
      for (const outcome of made.outcomes) positions.add(outcome.position);
    }
  }
  assert.ok(positions.size > 100, `${positions.size} positions`);
});

test("a game dealt Bob's way has up to six colours, and its hints lose nothing", () =>
  withPage(async (page) => {
    await page.goto(address("tenpenny"));
    await press(page, "Options");
    await page.getByRole("slider").fill("7");
    await choose(page, "Bob’s way");
    assert.equal(await page.locator("dialog output").innerText(), "6");
    await page.getByRole("slider").fill("5");
    await press(page, "Start the game");
    await playByHints(page);
    await page.getByText("Show the maths").click();
    await sees(page, "Figures are for Bob’s way");
    assert.equal(await page.getByText("Turning coin").count(), 0);
  }));

test("a pupil is marked on a lesson from the article, and on a game dealt Bob's way", () =>
  withPage(async (page) => {
    await page.goto(address("class/new?task=learn/constructor"));
    await press(page, "A game of Tenpenny");
    await choose(page, "Bob’s way");
    await press(page, "Add to the work");
    await sees(page, "Tenpenny with 5 colours");
    await press(page, "Hand it out");
    await follow(page, "Try it as a pupil");
    await beginAs(page, "Sam");
    await follow(page, "Go to task 1");
    await press(page, "2-2-2-2-1");
    await sees(page, "The exact mix");
    await press(page, "Next");
    await playByHints(page);
    await press(page, "Finish");
    await follow(page, "Go to task 2");
    await press(page, "Hint");
    await press(page, "Show move");
    await button(page, "Show the card").or(page.getByText("You can already tell")).waitFor();
    await page.goto(address("class"));
    await follow(page, "Results");
    await press(page, "Add the work done on this device");
    await sees(page, /Finished\s*1 of 1 right/);
  }));

test("the coach explains by the card once Bob's way is chosen, and keeps the choice", () =>
  withPage(async (page) => {
    await page.goto(address("real-coins"));
    await enterTops(page, "red red red green green blue orange orange yellow");
    await choose(page, "Bob’s way");
    await press(page, "Start");
    await sees(page, "Red, green, blue, orange and yellow tie, so take the colour that the fewest");
    assert.equal(await page.locator(".pentagon").count(), 0);
    await findUnder(page, 6, "yellow");
    await findUnder(page, 4, "blue");
    await page.reload();
    await sees(page, "one of the card’s exceptions");
    await sees(page, "Turn an orange coin, then");
    await doubleTap(button(page, "Show the card"));
    await sees(page, "The card for 3-2-2-1-1");
    await press(page, "Close");
    await choose(page, "A toss");
    await page.locator(".pentagon-counts").waitFor();
    await choose(page, "Bob’s way");
    await press(page, "New game");
    await sees(page, "on top of coin 1?");
    assert.ok(await page.getByRole("radio", { name: "Bob’s way" }).isChecked());
  }));
