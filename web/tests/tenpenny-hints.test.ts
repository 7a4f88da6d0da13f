import assert from "node:assert/strict";
import { test } from "node:test";
import { button, press, sees, withPage } from "./browser";
import { nameCoin, openInventorsGame, take } from "./games";
import { inView, openGame, phone, picture, showsNoFraction, smallest } from "./tenpenny";

test("a hint is two sentences and a picture, all on a phone's screen", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await take(page, 4, 5);
    await press(page, "Hint");
    await sees(page, "3 unturned coins show red, and only 3 unseen coins have red on them.");
    assert.equal(await page.locator(".starred").count(), 0);
    await press(page, "Show move");
    await sees(page, "Turn a yellow coin");
    await sees(page, "The missing coin cannot have red on it. No colour has a higher count");
    assert.match(await picture(page), /Yellow: 3 − 1 = 2/);
    assert.equal(await page.locator(".pentagon .crossed").count(), 3);
    assert.ok(await inView(page.locator(".starred")));
    assert.ok(await inView(page.locator(".pentagon")));
    assert.doesNotMatch(await page.locator(".hint").innerText(), /to go|\d in \d/);
    await page.getByText("Show the maths").click();
    await sees(page, /turns \(\d+\/\d+\) to go/);
  }, phone));

test("a hint says so when the rule's move is not best", () =>
  withPage(async (page) => {
    await openGame(page, "--layout", "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G");
    await take(page, 1, 7);
    await press(page, "Hint");
    await press(page, "Show move");
    await sees(page, "Turn a blue coin");
    await sees(
      page,
      "The usual rule would allow orange or yellow, but here that is slower on average.",
    );
  }));

test("the suspects are drawn on request, follow the game, and count as a hint", () =>
  withPage(async (page) => {
    await openInventorsGame(page);
    await page.getByLabel("Draw the suspects").check();
    await take(page, 4, 5, 9, 7, 6);
    await sees(page, "5 turns so far");
    assert.equal(await picture(page), "Lines: blue–yellow. Dots: red, red, red, orange");
    await nameCoin(page, "Blue–yellow");
    await sees(page, "Played with hints.");
  }));

test("where hints are off, nothing crosses off or draws for the player", () =>
  withPage(async (page) => {
    await page.addInitScript(() =>
      localStorage.setItem("tuppence-2/settings", '{"hints":false,"autoMark":true}'),
    );
    await openInventorsGame(page);
    await take(page, 4, 5);
    await button(page, "Red–green, seen").waitFor();
    assert.equal(await button(page, /ruled out/).count(), 0);
    assert.equal(await page.getByText("(a hint)").count(), 0);
  }));

test("values are rounded, and exact under Show the maths", () =>
  withPage(async (page) => {
    await openGame(page, "--constructor", "minimax", "--seed", "1");
    await press(page, "Values");
    await sees(page, /^6.25$/);
    await showsNoFraction(page);
    await page.getByText("Show the maths").click();
    await sees(page, "6.25 turns (6320911/1011140) to go");
  }));

test("on the smallest phone, the starred coin and the hint's words are on the screen", () =>
  withPage(async (page) => {
    await openGame(page, "--layout", "Y/R R/G R/B G/B G/O B/O B/Y O/R O/Y");
    await press(page, "Hint");
    await press(page, "Show move");
    await sees(page, "Turn a yellow coin");
    assert.ok(await inView(page.locator(".starred")));
    await page.locator(".hint-ahead", { hasText: "Turn a yellow coin" }).click();
    assert.ok(await inView(page.locator(".hint-words")));
    await page.locator(".hint-ahead").waitFor({ state: "detached" });
  }, smallest));
