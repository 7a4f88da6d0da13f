// No game is lost: not to another game, a link, a page of either release, or another tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, coin, press, sees, withPage } from "./browser";
import { openInventorsGame, savedByCommand, shared, startRow, take } from "./games";

const offered = (page: Page, name: RegExp) => page.getByRole("link", { name }).first().click();

async function secondTab(page: Page, url: string) {
  const other = await page.context().newPage();
  await other.goto(url);
  return other;
}

test("New game, Same coins and Options each leave the game, and its typed coins, on offer", () =>
  withPage(async (page) => {
    await startRow(page, "7,  8, 9, 2", "Friend");
    await take(page, 1);
    await sees(page, "Fox took 7");
    for (const presses of [["New game"], ["Same coins"], ["Options", "Start the game"]]) {
      const first = page.url();
      for (const name of presses) await press(page, name);
      await page.waitForURL((url) => url.href !== first);
      await offered(page, /7 · 8 · 9 · 2.*after 1 move/);
      await sees(page, "Fox took 7");
    }
    await press(page, "Options");
    assert.equal(await page.getByLabel("Your coins").inputValue(), "7,  8, 9, 2");
  }));

test("a game comes back with its notes after a link, and Back and Forward move between games", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await take(page, 4);
    await press(page, "Red–blue");
    await sees(page, "1 turn so far");
    await page.goto(address(`game=${savedByCommand(["tenpenny", "play", "--seed", "1"])}`));
    await button(page, "Red–blue").waitFor();
    await page.goBack();
    await button(page, "Red–blue, crossed off").waitFor();
    await page.goForward();
    await offered(page, /Tenpenny.*after 1 move/);
    await button(page, "Coin 4: green on top, blue beneath").waitFor();
    await button(page, "Red–blue, crossed off").waitFor();
  }));

test("two tabs follow one game, and a hint in one does not roll it back", () =>
  withPage(async (page) => {
    await startRow(page, "1 2 3 4 5 6", "Friend");
    await coin(page, 6).waitFor();
    const other = await secondTab(page, page.url());
    await take(page, 1, 2, 3);
    await sees(other, "Fox took 3");
    await press(other, "Hint");
    await other.locator(".hint").waitFor();
    await page.reload();
    await sees(page, "Fox took 3");
  }));

test("a tab that slept through the moves catches up, and overwrites none", () =>
  withPage(async (page) => {
    await startRow(page, "1 2 3 4 5 6", "Friend");
    await coin(page, 6).waitFor();
    const asleep = await page.context().newPage();
    await asleep.addInitScript(() => {
      for (const type of ["storage", "visibilitychange"])
        addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    });
    await asleep.goto(page.url());
    await coin(asleep, 6).waitFor();
    await take(page, 1, 2);
    await sees(page, "Bear took 2");
    await take(asleep, 6);
    await sees(asleep, "Bear took 2");
    await page.reload();
    await sees(page, "Bear took 2");
  }));

test("two tabs play different games, and each keeps its own", () =>
  withPage(async (page) => {
    await startRow(page, "1 2 3", "Friend");
    await coin(page, 3).waitFor();
    const other = await page.context().newPage();
    await startRow(other, "7 8 9", "Friend");
    await take(other, 3);
    await take(page, 1);
    for (const [tab, news] of [
      [page, "Fox took 1"],
      [other, "Fox took 9"],
    ] as const) {
      await sees(tab, news);
      await tab.reload();
      await sees(tab, news);
    }
  }));

test("a forgotten game can be put back, and is otherwise gone", () =>
  withPage(async (page) => {
    await startRow(page, "7 8 9");
    await button(page, "Coin 3: 9").waitFor();
    const game = page.url();
    await page.goto(address("games"));
    for (const name of ["Forget this game", "Put this game back"]) await press(page, name);
    await page.reload();
    await sees(page, "7 · 8 · 9");
    await press(page, "Forget this game");
    await page.goto(game);
    await sees(page, "It is not kept in this browser.");
  }));

const firstRelease = JSON.parse(readFileSync("web/tests/stored-1.json", "utf8"));

async function asFirstRelease(page: Page, stored: object) {
  await page.evaluate((text) => localStorage.setItem("tuppence-1", text), JSON.stringify(stored));
  await page.reload();
}

test("what the first release stored opens whole, and is left as it was", () =>
  withPage(async (page) => {
    const aside = savedByCommand(["tenpenny", "play", "--seed", "1"], "1\n2\n3");
    const stored = { ...firstRelease, realMarks: ["R/Y"], tenpennyAside: [`${aside}\nR/G`] };
    await page.goto(address());
    await asFirstRelease(page, stored);
    await page.locator("html[data-theme=dark]").waitFor();
    await page.goto(address("row"));
    await sees(page, "Owl took 25¢");
    assert.deepEqual(await page.locator(".total").allInnerTexts(), ["?", "?"]);
    await page.goto(address("tenpenny"));
    await sees(page, "2 turns so far.");
    await button(page, "Blue–orange, crossed off").waitFor();
    await offered(page, /after 3 moves/);
    await sees(page, "3 turns so far.");
    await page.goto(address("real-coins"));
    await sees(page, "1 turn so far");
    await button(page, "Red–yellow, crossed off").waitFor();
    await page.goto(address("learn"));
    await page.locator(".path .badge.won").first().waitFor();
    const after = await page.evaluate(() => localStorage.getItem("tuppence-1"));
    assert.deepEqual(JSON.parse(after ?? ""), stored);
  }));

test("a page of the first release may go on writing: its games join ours, once", () =>
  withPage(async (page) => {
    await startRow(page, "7 8 9");
    const record = await shared(page, "Game code");
    await asFirstRelease(page, { row: firstRelease.row });
    await asFirstRelease(page, { row: firstRelease.row, theme: "dark" });
    assert.equal(await shared(page, "Game code"), record);
    await page.goto(address("games"));
    await sees(page, "Row with Owl");
    assert.equal(await page.locator(".recent li").count(), 2);
  }));

test("a stored game that will not open is kept, with its code", () =>
  withPage(async (page) => {
    await page.goto(address());
    await asFirstRelease(page, { row: "tp9-abc" });
    await page.goto(address("row"));
    await sees(page, "It needs a newer Tuppence.");
    await page.getByRole("link", { name: "New game" }).click();
    await coin(page, 1).waitFor();
    await offered(page, /^Row .*Ready/);
    assert.equal(await page.getByLabel("Its code").inputValue(), "tp9-abc");
  }));

test("blocked storage is said at once, on any screen, and play goes on", () =>
  withPage(async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      }),
    );
    await page.goto(address("learn/greedy"));
    await sees(page, "This browser is not keeping your work.");
    await startRow(page, "7 8 9", "Friend");
    await take(page, 1);
    await sees(page, "Fox took 7");
    await page.getByRole("link", { name: "Tenpenny", exact: true }).click();
    await coin(page, 2).waitFor();
    await page.getByRole("link", { name: "Row", exact: true }).click();
    await sees(page, "Fox took 7");
  }));

test("full storage is said at once, and what it refused is kept when there is room again", () =>
  withPage(async (page) => {
    await startRow(page, "7 8 9", "Friend");
    await button(page, "Coin 3: 9").waitFor();
    await page.evaluate(() => {
      let filling = "";
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("other", filling + "-".repeat(size));
          filling += "-".repeat(size);
        } catch {}
      }
    });
    await press(page, "Same coins");
    await sees(page, "has no room to keep your work");
    await page.evaluate(() => localStorage.removeItem("other"));
    await take(page, 1);
    await page.locator(".storage-warning").waitFor({ state: "detached" });
    await page.reload();
    await sees(page, "Fox took 7");
  }));

test("garbled storage does not stop play", () =>
  withPage(async (page) => {
    await page.goto(address());
    await page.evaluate(() => {
      localStorage.setItem("tuppence-1", '{"row":7,"marks":7,"lessons":[null]}');
      localStorage.setItem("tuppence-2/settings", "{");
      localStorage.setItem("tuppence-2/game/row/x", '{"record":[],"sums":3,"at":"now"}');
    });
    await page.reload();
    await page.goto(address("row/new"));
    await take(page, 1);
    await button(page, "Coin 1, taken").waitFor();
  }));

test("everything kept can be deleted, and the first release's games do not come back", () =>
  withPage(async (page) => {
    await page.goto(address("about"));
    await asFirstRelease(page, firstRelease);
    await press(page, "Delete everything kept here");
    await press(page, "Delete it");
    await page.reload();
    await sees(page, "Two little games");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("a link's practice outlasts New game, and a hint or an owed sum leaves a game unfinished", () =>
  withPage(async (page) => {
    await page.goto(address(`game=${savedByCommand(["row", "play", "7"])}&practice`));
    await take(page, 1);
    await page.getByLabel("0 + 7 =").waitFor();
    await press(page, "New game");
    await page.getByRole("link", { name: /after 1 move/ }).waitFor();
    await press(page, "Hint");
    await page.locator(".hint").waitFor();
    await press(page, "New game");
    await page.getByRole("link", { name: /after 1 move/ }).waitFor();
    await page.locator(".recent li").nth(1).waitFor();
    await take(page, 1);
    await page.getByLabel(/^0 \+ \d+ =/).waitFor();
  }));

test("a handed-out game opens as it was played, though Same coins was pressed since", () =>
  withPage(async (page) => {
    const link = address(`game=${savedByCommand(["row", "play", "3", "9", "5", "1"])}`);
    await page.goto(link);
    await take(page, 4);
    await sees(page, "Owl took");
    await press(page, "Same coins");
    await button(page, /^Coin 4: 1/).waitFor();
    await page.goto(link);
    await sees(page, "as you left it");
    await sees(page, "Owl took");
  }));
