// Row for the youngest: their own money, hints in plain words, and a steady screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, button, choose, coin, press, sees, withPage } from "./browser";
import { playByHints, shared, startRow } from "./games";
import { scrollToFoot } from "./tenpenny";

test("the browser's region picks the coins, and a choice outlasts it", () =>
  withPage(
    async (page) => {
      await page.goto(address("row"));
      await button(page, /^Coin 1: (\d+p|£\d)$/).waitFor();
      await page.goto(address("game=tp1-000g400000218cga080040g10bd0289w"));
      await button(page, "Coin 3: 5¢ nickel").waitFor();
      await page.goto(address());
      await choose(page, "Euros");
      await page.goto(address("row/new"));
      await page.reload();
      await button(page, /^Coin 1: (\d+c|€\d)$/).waitFor();
    },
    { locale: "en-GB" },
  ));

test("typed money keeps its currency through a link, and coins differ in size", () =>
  withPage(async (page) => {
    await startRow(page, "20p £1 2p 5p");
    await coin(page, 4).waitFor();
    const link = address(`game=${await shared(page, "Game code")}`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    const width = async (name: string) =>
      (await button(page, name).locator("path").first().boundingBox())?.width ?? 0;
    assert.ok((await width("Coin 3: 2p")) > (await width("Coin 2: £1")));
    await press(page, "Options");
    await press(page, "Start the game");
    await button(page, "Coin 1: 20p").waitFor();
  }));

test("a hint says what to look at, and then the move, its side and its reason", () =>
  withPage(async (page) => {
    const hints = [
      ["10 25 5 1", "Row", "would uncover.", "Take the 1¢ on the right.", "would uncover 25¢"],
      ["4 5 2 7 9 6", "Row", "Which set", "Take the 6 on the right.", "every second coin"],
      ["1 7 9 3 9 9 4", "Row", "Fuse each peak", "Take the 4 on the right.", "are fused"],
      ["9 2 3 4", "Row", "would uncover.", "Take the 9 on the left.", "That end is worth more"],
      [
        "0 0 1 0 1 0 0 1 0 2 0 0 2 0 2",
        "Loop",
        "what you leave",
        /^Take the \d at place/,
        "win back",
      ],
    ] as const;
    for (const [coins, shape, look, move, why] of hints) {
      await startRow(page, coins, shape);
      await press(page, "Hint");
      await sees(page, look);
      assert.equal(await page.locator(".starred, .hint .best").count(), 0);
      await press(page, "Show move");
      await page.getByRole("heading", { name: move }).waitFor();
      assert.ok((await page.locator(".hint-words").innerText()).includes(why));
    }
  }));

test("a review against Pig says what could have been won", () =>
  withPage(async (page) => {
    await startRow(page, "6 9 20 8 2 7", "Pig");
    await playByHints(page);
    await press(page, "Review");
    await sees(page, "you could have had 33 to Pig’s 19.");
  }));

test("no button moves, from the first move to the last", () =>
  withPage(
    async (page) => {
      await startRow(page, "1 5 10 25 1 5 10 25 1 5 10 25");
      await press(page, "Values");
      await sees(page, "How far ahead");
      await page.evaluate(() => {
        const seen = new Set<string>();
        const look = () => {
          const buttons = [...document.querySelectorAll<HTMLElement>(".toolbar button")];
          seen.add(buttons.map((button) => [button.offsetLeft, button.offsetTop]).join());
          document.body.dataset.layouts = String(seen.size);
          requestAnimationFrame(look);
        };
        look();
      });
      await playByHints(page);
      assert.equal(await page.locator("body").getAttribute("data-layouts"), "1");
    },
    { viewport: { width: 390, height: 720 } },
  ));

test("a loop of 11 fits a low screen, and the starred coin a small one", () =>
  withPage(async (page) => {
    const onScreen = (selector: string) =>
      page
        .locator(selector)
        .first()
        .evaluate((element) => {
          const { top, bottom } = element.getBoundingClientRect();
          return top > -1 && bottom < innerHeight + 1;
        });
    await page.setViewportSize({ width: 1366, height: 650 });
    await startRow(page, "1 2 3 4 5 6 7 8 9 10 11", "Loop");
    await coin(page, 11).waitFor();
    assert.ok((await onScreen(".row-board")) && (await onScreen(".toolbar .tools")));
    await page.setViewportSize({ width: 320, height: 568 });
    await scrollToFoot(button(page, "Hint"));
    await press(page, "Hint");
    await press(page, "Show move");
    await page.locator(".starred").first().waitFor();
    assert.ok(await onScreen(".starred"));
  }));
