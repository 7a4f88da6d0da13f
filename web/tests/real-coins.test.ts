import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, coin, doubleTap, press, sees, withPage } from "./browser";
import { enterTops, take } from "./games";
import { comesIntoView, findUnder, inView, scrollToFoot, smallest } from "./tenpenny";

const inventorsTops = "red red red green green blue orange orange yellow";

async function begin(page: Page, tops = inventorsTops) {
  await page.goto(address("real-coins"));
  await enterTops(page, tops);
  await press(page, "Start");
  await sees(page, /0 turns so far|cannot be/);
}

const shows = (page: Page, number: number, top: string) =>
  button(page, new RegExp(`^Coin ${number}: ${top}`)).waitFor();

test("real coins are followed to a result, with a suggestion at every turn", () =>
  withPage(async (page) => {
    await begin(page);
    await sees(page, "Turn a blue or yellow coin, then tap it here. 0 turns so far.");
    await button(page, "Coin 9: yellow, not turned. Best move").waitFor();
    await findUnder(page, 4, "blue");
    await findUnder(page, 5, "red");
    await sees(page, "The missing coin cannot have red on it.");
    await press(page, "Undo");
    await sees(page, "1 turn so far");
    await press(page, "Green–orange");
    await page.reload();
    await button(page, "Green–orange, crossed off").waitFor();
    await press(page, "Redo");
    await sees(page, "2 turns so far");
    await press(page, "Hint");
    await sees(page, "Turn a real coin");
    assert.equal(await page.locator(".starred").count(), 0);
    await findUnder(page, 9, "green");
    await findUnder(page, 7, "yellow");
    await findUnder(page, 6, "orange");
    await sees(page, "Proven in 5 turns!");
    assert.match(await page.locator(":focus").innerText(), /So blue–yellow is missing/);
  }));

test("a refusal names the coins and the colours, and any top can be corrected", () =>
  withPage(async (page) => {
    await begin(page, "red red red red red blue orange orange blue");
    await sees(page, "Coins 1, 2, 3, 4 and 5 show red");
    for (const number of [4, 5]) {
      await take(page, number);
      await press(page, "green");
    }
    await press(page, "Start");
    await press(page, "Change the tops");
    await press(page, "Take one back");
    await press(page, "yellow");
    await press(page, "Start");
    await sees(page, "0 turns so far");
    await shows(page, 9, "yellow");
    await findUnder(page, 4, "blue");
    await findUnder(page, 5, "blue");
    await sees(page, "Coin 5 cannot be green with blue beneath.");
    await sees(page, "Coins 4 and 5 would be the same");
    await press(page, "Close");
    await press(page, "Change the tops");
    await sees(page, "Are these your tops?");
    await page.reload();
    await press(page, "Start");
    await shows(page, 4, "green on top, blue");
    await sees(page, "1 turn so far");
  }));

test("an earlier underside is corrected in place, and what still fits is kept in its order", () =>
  withPage(async (page) => {
    await begin(page);
    await findUnder(page, 9, "red");
    await findUnder(page, 4, "blue");
    await findUnder(page, 6, "red");
    await sees(page, "Check these: 1, 2, 3, 6 and 9.");
    await press(page, "Close");
    assert.deepEqual(await page.locator(".blamed .place").allInnerTexts(), [..."12369"]);
    await findUnder(page, 9, "green");
    await shows(page, 9, "yellow on top, green");
    await shows(page, 4, "green on top, blue");

    await findUnder(page, 4, "yellow");
    await sees(page, "no longer fits. Look again beneath: 9.");
    await shows(page, 9, "yellow, not turned");
    await page.reload();
    await press(page, "Undo");
    await shows(page, 9, "yellow on top, green");
    await press(page, "Undo");
    await shows(page, 4, "green, not turned");
    await take(page, 9);
    await press(page, "I did not turn it");
    await sees(page, "0 turns so far");
    assert.equal(await page.getByRole("alert").count(), 0);
  }));

test("refused tops are said in view at each Start, with no place in a text", () =>
  withPage(async (page) => {
    await page.goto(address("real-coins"));
    assert.ok(await inView(page.getByText("Hide one real coin")));
    await enterTops(page, "red red red red red blue orange orange yellow");
    for (const _ of [1, 2]) {
      await scrollToFoot(button(page, "Start"));
      await press(page, "Start");
      await comesIntoView(page.getByRole("alert"));
    }
    await take(page, 5);
    await press(page, "More");
    await press(page, "purple");
    await press(page, "Fewer");
    await press(page, "Start");
    await sees(page, "has no purple");
    assert.doesNotMatch(await page.getByRole("alert").innerText(), /Line|character/);
    assert.deepEqual(await page.locator(".blamed .place").allInnerTexts(), ["5"]);
  }, smallest));

test("tops outlast a reload and a change of colours, and reach a second tab", () =>
  withPage(async (page) => {
    await page.goto(address("real-coins"));
    await enterTops(page, "red red red green green blue");
    await page.reload();
    await shows(page, 6, "blue");
    const fewer = await button(page, "Fewer").boundingBox();
    await press(page, "Fewer");
    await coin(page, 6).waitFor({ state: "detached" });
    await page.getByRole("slider").fill("6");
    await shows(page, 14, "not entered");
    assert.deepEqual(await button(page, "Fewer").boundingBox(), fewer);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, "purple");
    await shows(page, 6, "blue");
    await shows(page, 7, "purple");
  }));

test("New game keeps the game, and puts the focus on the colours", () =>
  withPage(async (page) => {
    await begin(page);
    await findUnder(page, 4, "blue");
    await sees(page, "1 turn so far");
    await button(page, "New game").focus();
    await page.keyboard.press("Enter");
    await sees(page, "on top of coin 1?");
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "red");
    await page.getByRole("link", { name: /after 1 move/ }).click();
    await shows(page, 4, "green on top");
  }));

test("on the smallest phone the tops stay on the screen, and the colours stay still", () =>
  withPage(async (page) => {
    await page.goto(address("real-coins"));
    assert.ok(await inView(page.locator(".color-picker")));
    const first = await button(page, "red").boundingBox();
    await doubleTap(button(page, "red"));
    await take(page, 2);
    await doubleTap(button(page, "red"));
    await shows(page, 3, "not entered");
    await enterTops(page, "red green green blue orange orange yellow");
    await shows(page, 9, "yellow");
    assert.deepEqual(await button(page, "red").boundingBox(), first);
    assert.ok(await inView(page.locator(".penny-table")));
  }, smallest));

test("a double tap does not answer the question that it opens, and a refusal moves nothing", () =>
  withPage(async (page) => {
    await begin(page);
    await doubleTap(coin(page, 9));
    await sees(page, "What is under coin 9?");
    await press(page, "Close");
    await findUnder(page, 4, "blue");
    await take(page, 5);
    const first = await button(page, "blue").boundingBox();
    await press(page, "blue");
    await sees(page, "would be the same");
    assert.deepEqual(await button(page, "blue").boundingBox(), first);
  }, smallest));
