import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import {
  address,
  button,
  choose,
  coin,
  doubleTap,
  press,
  sees,
  withHostedPage,
  withPage,
} from "./browser";

const open = (page: Page, coins: string, more = "") =>
  page.goto(address(`sandbox?coins=${coins.replaceAll(" ", "+")}&money=us${more}`));

const holds = (page: Page, coins: string) =>
  page.waitForFunction(
    (coins) => new URLSearchParams(location.hash.split("?")[1]).get("coins") === coins,
    coins,
  );

async function middleOf(target: Locator) {
  const box = await target.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("coins are added, changed, moved and removed, with each opening's value live", () =>
  withPage(async (page) => {
    await open(page, "5 1 5");
    await press(page, "10¢");
    await sees(page, "the first player wins by 9¢");
    assert.deepEqual(await page.locator(".tag").allInnerTexts(), ["−1", "+9"]);
    await coin(page, 2).click();
    await press(page, "25¢");
    await holds(page, "5 25 5 10");
    await coin(page, 4).click();
    await press(page, "Move the coin back one place");
    await holds(page, "5 25 10 5");
    await press(page, "Remove the coin");
    await sees(page, "the second player wins by 15¢");
    await choose(page, "Loop");
    await sees(page, "the first player wins by 25¢");
    assert.equal(await page.locator(".tag").count(), 3);
    await press(page, "Undo");
    await press(page, "Undo");
    await holds(page, "5 25 10 5");
    await page.reload();
    await coin(page, 4).waitFor();
    await page.goto(address("learn"));
    await page.getByRole("link", { name: "Make your own row" }).click();
    await holds(page, "5 25 10 5");
  }));

test("a finger or a mouse drags a coin, and does not pick it", () =>
  withPage(
    async (page) => {
      await open(page, "1 5 10 25");
      await sees(page, "wins by");
      const [first, third] = [await middleOf(coin(page, 1)), await middleOf(coin(page, 3))];
      const screen = await page.context().newCDPSession(page);
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [third] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await holds(page, "5 10 1 25");
      await coin(page, 4).dragTo(coin(page, 1));
      await holds(page, "25 5 10 1");
      await sees(page, "Add a coin");
      await coin(page, 2).tap();
      await sees(page, "Change coin 2 to");
    },
    { hasTouch: true, viewport: { width: 390, height: 844 } },
  ));

test("the keyboard does everything, and its focus follows the coin", () =>
  withPage(async (page) => {
    await open(page, "1 5 10 25");
    await coin(page, 1).focus();
    for (const key of ["ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight"])
      await page.keyboard.press(key);
    await holds(page, "1 10 25 5");
    await page.keyboard.press("Delete");
    await holds(page, "1 10 25");
    await page.keyboard.press("Enter");
    await sees(page, "Change coin 3 to");
    await page.getByLabel("Or type amounts").fill("7 -2");
    await page.keyboard.press("Enter");
    await holds(page, "1 10 7 -2");
    await page.getByLabel("Or type amounts").fill("5 lots");
    await page.keyboard.press("Enter");
    await sees(page, "is not a coin");
    await coin(page, 1).focus();
    for (let left = 4; left > 0; left--) await page.keyboard.press("Delete");
    await sees(page, "The table is empty");
  }));

test("the engine checks each challenge, and a solved one is remembered", () =>
  withPage(async (page) => {
    const tries = [
      ["second-wins", "5 1 5", "first player wins", "1 5 1"],
      ["greedy-loses", "1 5 10 25", "Pig does not lose", "10 25 5 1"],
      ["equal-parity", "1 5 10 25", "the odd places make 11¢", "5 1 10 5 1 10"],
      ["small-opening&loop=1", "1 5 10 25", "still a best move", "10 1 25 25 1"],
      ["lost-loop&loop=1", "1 5 1", "first player wins", "0 0 1 0 1 0 0 1 0 2 0 0 2 0 2"],
    ] as const;
    for (const [index, [challenge, wrong, why, right]] of tries.entries()) {
      await open(page, wrong, `&challenge=${challenge}`);
      await sees(page, why);
      assert.equal(await button(page, /Solved$/).count(), index);
      await open(page, right, `&challenge=${challenge}`);
      await sees(page, "You did it!");
    }
    await open(page, "1");
    await page.reload();
    await button(page, /loop where taking the biggest.*Solved$/).click();
    await page.getByRole("radio", { name: "Loop", checked: true }).waitFor();
  }));

test("no slip loses a coin: a double tap, Clear, Back from a challenge, or someone's link", () =>
  withHostedPage(async (page, hosted) => {
    await page.goto(`${hosted}#learn`);
    await page.getByRole("link", { name: "Make your own row" }).click();
    await coin(page, 1).click();
    await doubleTap(button(page, "10¢"));
    await holds(page, "10 5 10 25");
    await press(page, /^Make a row that the second player wins/);
    await doubleTap(button(page, "1¢"));
    await holds(page, "10 5 10 25 1 1");
    await page.goBack();
    await page.getByRole("link", { name: "Make your own row" }).click();
    await holds(page, "10 5 10 25 1 1");
    await page.locator(".challenge").waitFor();

    await press(page, "Share");
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await press(page, "Close");
    await press(page, "Clear");
    await sees(page, "The table is empty");
    await page.reload();
    await press(page, "Undo");
    await holds(page, "10 5 10 25 1 1");
    await press(page, "5¢");
    await page.goto(link);
    await holds(page, "10 5 10 25 1 1");
    await press(page, "Undo");
    await holds(page, "10 5 10 25 1 1 5");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, "25¢");
    await page.waitForFunction(() => localStorage["tuppence-2/sandbox"].includes("5+25&"));
    await press(page, "10¢");
    for (const _ of [1, 2]) await press(page, "Undo");
    await holds(page, "10 5 10 25 1 1 5 25");
  }));

test("the coins can be played in their own money, and Back returns to them", () =>
  withPage(async (page) => {
    await page.goto(address("sandbox?coins=20+7+100&money=uk"));
    await press(page, "Let Owl start");
    await sees(page, "Owl took");
    await button(page, /^Coin 2: 7p/).waitFor();
    await page.goBack();
    await sees(page, "the first player wins by 87p");
  }));

test("an address with nonsense in it says so", () =>
  withPage(async (page) => {
    for (const query of ["coins=1+<b>", "money=yen", "challenge=x", `coins=${"1+".repeat(101)}`]) {
      await open(page, "1 5");
      await sees(page, "wins by 4¢");
      await page.goto(address(`sandbox?${query}`));
      await page.getByRole("alert").waitFor();
    }
    await open(page, "1 ".repeat(100));
    await press(page, "5¢");
    await sees(page, "A game has from 1 to 100 coins");
  }));
