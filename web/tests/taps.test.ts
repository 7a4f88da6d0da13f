// A hasty tap does no more than was meant, a meant one is never lost, and its target stays put.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address,
  button,
  coin,
  doubleEnter,
  doubleTap,
  press,
  sees,
  setGap,
  withPage,
} from "./browser";
import { openInventorsGame, startRow, take } from "./games";
import { comesIntoView, scrollToFoot, smallest } from "./tenpenny";

test("a double tap does one thing, whatever comes up under it", () =>
  withPage(
    async (page) => {
      await startRow(page, "1 2 3 4 5 6", "Friend");
      await doubleTap(button(page, "Hint"));
      await button(page, "Show move").waitFor();
      await take(page, 1, 2);
      await doubleTap(button(page, "Undo"));
      await sees(page, "Fox took 1");

      await page.goto(address());
      await page.evaluate(() => {
        const count = () => document.body.setAttribute("data-clicks", `${++clicks}`);
        let clicks = 0;
        document.addEventListener("click", count);
      });
      await doubleTap(page.locator(".game-card").first());
      assert.equal(await page.locator("body").getAttribute("data-clicks"), "1");
    },
    { viewport: { width: 390, height: 720 } },
  ));

test("quick taps in two places, or on a stepper, all count", () =>
  withPage(async (page) => {
    await startRow(page, "1 2 3 4", "Friend");
    await setGap(page, 50);
    await take(page, 1);
    await sees(page, "Fox took 1");
    await take(page, 4);
    await sees(page, "Bear took 4");
    for (const on of [true, false]) {
      await page.getByLabel("Adding practice").press("Space");
      assert.equal(await page.getByLabel("Adding practice").isChecked(), on);
    }
    await press(page, "Options");
    await page.getByRole("radio", { name: "Numbers" }).check();
    await doubleTap(page.getByRole("dialog").getByRole("button", { name: "More" }));
    assert.equal(await page.locator("output").innerText(), "6");
  }));

test("a double Enter gives one answer, and takes no coin after it", () =>
  withPage(async (page) => {
    await startRow(page, "7 8 9", "Friend");
    await page.getByLabel("Adding practice").check();
    await take(page, 1);
    await page.getByLabel("0 + 7 =").fill("6");
    await doubleEnter(page);
    await sees(page, "It is more than that");
    await page.getByLabel("0 + 7 =").fill("7");
    await doubleEnter(page);
    await sees(page, "Yes, 7!");
    await coin(page, 2).waitFor();
  }));

test("a steady run of Undos or Redos all count, as do quick taps on neighbours", () =>
  withPage(async (page) => {
    await startRow(page, "1 2 3 4 5 6", "Friend");
    await setGap(page, 300);
    const box = await coin(page, 1).boundingBox();
    assert.ok(box);
    const edge = { x: box.x + box.width, y: box.y + box.height / 2 };
    await page.mouse.click(edge.x - 8, edge.y);
    await sees(page, "Fox took 1");
    await page.mouse.click(edge.x + 8, edge.y);
    await sees(page, "Bear took 2");
    await take(page, 6);
    for (const [way, gone] of [
      ["Undo", 2],
      ["Undo", 1],
      ["Undo", 0],
      ["Redo", 1],
      ["Redo", 2],
    ] as const) {
      await press(page, way);
      await page.waitForFunction(
        (gone) => document.querySelectorAll(".gone").length === gone,
        gone,
      );
    }
  }, smallest));

test("Hint stays under the finger on a low screen, and its words are in view", () =>
  withPage(async (page) => {
    const hint = button(page, /^(Hint|Show move|Hide hint)$/);
    for (const open of [() => startRow(page, "5 1 10 25 1 5"), () => openInventorsGame(page)]) {
      await open();
      for (const [width, height] of [
        [320, 568],
        [667, 375],
        [1366, 650],
      ] as const) {
        await page.setViewportSize({ width, height });
        await scrollToFoot(hint);
        await hint.hover();
        const before = await hint.boundingBox();
        for (const next of ["Show move", "Hide hint"]) {
          await hint.click();
          await button(page, next).waitFor();
          await comesIntoView(page.locator(".hint-words, .hint-ahead").last());
          assert.deepEqual(await hint.boundingBox(), before, `${next} at ${width}`);
        }
        await hint.click();
      }
    }
  }));

test("a lesson's Back and Next stay put, and Start again keeps the keyboard's place", () =>
  withPage(async (page) => {
    const places = () => Promise.all(["Back", "Next"].map((it) => button(page, it).boundingBox()));
    const startAgain = async () => {
      await button(page, "Start again").press("Enter");
      await button(page, "Start again").waitFor({ state: "detached" });
      await page.locator("main :focus").waitFor();
    };
    await page.goto(address("learn/greedy/1"));
    await coin(page, 1).waitFor();
    const before = await places();
    await take(page, 1);
    await page.locator(".verdict").waitFor();
    assert.deepEqual(await places(), before);
    await startAgain();
    assert.deepEqual(await places(), before);

    await page.goto(address("puzzle/row/1/1"));
    await setGap(page, 300);
    for (const next of [2, 3, 4]) {
      await page.getByRole("link", { name: "Next puzzle" }).click();
      await sees(page, `puzzle ${next} ·`);
    }
    await setGap(page, 1000);
    await take(page, 1);
    await startAgain();
    await page.goto(address("learn/parity/1"));
    await press(page, "Even places");
    await page.locator(".verdict").waitFor();
    await startAgain();
  }, smallest));
