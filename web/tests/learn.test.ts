// What every lesson does and keeps, and fusion's pad.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, coin, doubleTap, press, sees, withPage } from "./browser";
import { take } from "./games";
import { fuse, fuseThen, play, predict, ticked } from "./lessons";
import { inView } from "./tenpenny";

async function stillPlaying(page: Page) {
  await sees(page, "Step 2 of 2");
  await button(page, "Coin 4, taken").waitFor();
}

test("Back, Next, a reload and the browser's Back keep the step, the answer and the game", () =>
  withPage(async (page) => {
    await page.goto(address("learn/greedy"));
    await take(page, 1);
    await press(page, "Next");
    await take(page, 4);
    await stillPlaying(page);
    assert.equal(page.url(), address("learn/greedy/2"));
    await page.reload();
    await stillPlaying(page);
    await press(page, "Back");
    await sees(page, "Not quite");
    await press(page, "Next");
    await stillPlaying(page);
    await page.goBack();
    await sees(page, "Not quite");
    await page.goForward();
    await stillPlaying(page);
    await press(page, "Start again");
    await coin(page, 4).waitFor();
  }));

test("twice on Next goes one step, and takes no coin", () =>
  withPage(
    async (page) => {
      await page.goto(address("learn/parity"));
      await coin(page, 1).waitFor();
      await doubleTap(button(page, "Next"));
      await sees(page, "Step 2 of 3");
      await doubleTap(button(page, "Next"));
      await sees(page, "Your turn");
      assert.equal(await page.locator(".gone").count(), 0);
      assert.equal(page.url(), address("learn/parity/3"));
    },
    { viewport: { width: 390, height: 720 } },
  ));

test("a tick needs every answer and a won game, and goes when the lesson is cleared", () =>
  withPage(
    async (page) => {
      await page.goto(address("learn/greedy/2"));
      await press(page, "Finish");
      await sees(page, "To finish, answer the question in step 1.");
      await press(page, "Go to step 1");
      await take(page, 1);
      await press(page, "Next");
      await play("Owl wins", 1, 3)(page);
      assert.ok(await inView(button(page, "Try again")));
      await press(page, "Finish");
      await sees(page, "To finish, beat Owl in step 2.");
      assert.deepEqual(await ticked(page), []);
      await press(page, "Try again");
      await play("You win!", 4, 2)(page);
      assert.ok(await inView(button(page, "Finish")));
      await press(page, "Finish");
      assert.deepEqual(await ticked(page), ["greedy"]);

      await page.goto(address("learn/greedy/1"));
      assert.ok(await inView(button(page, "Clear it and start again")));
      await press(page, "Clear it and start again");
      await page.locator(".verdict").waitFor({ state: "detached" });
      assert.deepEqual(await ticked(page), []);
    },
    { viewport: { width: 390, height: 664 } },
  ));

const keep = (page: Page, name: string, value: unknown) =>
  page.evaluate(({ key, text }) => localStorage.setItem(key, text), {
    key: `tuppence-2/${name}`,
    text: JSON.stringify(value),
  });

test("a tick from an earlier release stays, and asks for nothing more", () =>
  withPage(async (page) => {
    await page.goto(address("about"));
    await keep(page, "lessons", ["odd-loops"]);
    await page.goto(address("learn/odd-loops/5"));
    await press(page, "Finish");
    await page.locator(".step-count").waitFor({ state: "detached" });
    assert.deepEqual(await ticked(page), ["odd-loops"]);
  }));

test("an answer given in other money has no verdict", () =>
  withPage(async (page) => {
    await page.goto(address("learn/fusion/3"));
    await fuseThen(4, "5¢ − 10¢ + 1¢ = −4¢", predict("20¢", "26¢ − 6¢ = 20¢"))(page);
    await keep(page, "settings", { coins: "uk" });
    await page.reload();
    await fuse(page, 4, "−4p");
    await button(page, "15p").waitFor();
    assert.equal(await page.locator(".verdict").count(), 0);
  }));

test("a step's words, question, options and verdict are each read aloud once, in order", () =>
  withPage(async (page) => {
    await page.addInitScript(() => {
      const spoken: string[] = [];
      Object.assign(window, {
        spoken,
        SpeechSynthesisUtterance: class {
          constructor(public text: string) {}
        },
      });
      Object.assign(speechSynthesis, {
        getVoices: () => [{ lang: "en-US", localService: true }],
        speak: ({ text }: SpeechSynthesisUtterance) => spoken.push(text),
      });
    });
    const hears = async (...starts: string[]) => {
      await page.waitForFunction(`spoken.length >= ${starts.length}`);
      const spoken: string[] = await page.evaluate("spoken.splice(0)");
      assert.deepEqual(
        spoken.map((text, at) => text.slice(0, starts[at]?.length)),
        starts,
      );
    };
    await page.goto(address("learn/stop/2"));
    await press(page, "Read aloud");
    await hears("The fewer turns", "The whole set", "Can you be sure", "Yes", "No");
    await press(page, "No");
    await hears("Not quite", "Coin 2 shows blue");
    await page.goto(address("learn/fusion/5"));
    await hears("Now use paper", "Write down", "Fuse each", "Take the real coin", "Your turn");
    await page.goto(address("puzzle/row/1/517"));
    await hears("You go first");
    await take(page, 1);
    await hears(await page.locator(".verdict h2").innerText(), "Take the", "Take the");
  }));

test("the pad is in view on a laptop, and each card is under its coin in Arabic", () =>
  withPage(
    async (page) => {
      await page.goto(address("learn/fusion/4"));
      assert.ok(await inView(page.locator(".fusion-pad")));
      await page.goto(address("learn/greedy/1"));
      await take(page, 4);
      await keep(page, "settings", { language: "ar" });
      await page.reload();
      const [right, left] = await Promise.all(
        [".best", ":not(.best)"].map((card) => page.locator(`.choices > ${card}`).boundingBox()),
      );
      assert.ok(left && right && left.x < right.x);
    },
    { viewport: { width: 1280, height: 800 } },
  ));

test("an address that is no step says so", () =>
  withPage(async (page) => {
    for (const wrong of ["greedy/3", "greedy/0", "greedy/two", "greed"]) {
      await page.goto(address("learn/Greedy/2."));
      await sees(page, "Step 2 of 2");
      await page.goto(address(`learn/${wrong}`));
      await page.getByRole("alert").waitFor();
    }
  }));

test("the pad says why a coin is no peak, helps with a sum, and keeps its fusions over a reload", () =>
  withPage(async (page) => {
    await page.goto(address("learn/fusion/3"));
    await fuse(page, 1);
    await sees(page, "An end is never a peak");
    await fuse(page, 3);
    await sees(page, "one of its neighbours is worth more");
    await button(page, "Piece 4: 10¢, a peak").press("Enter");
    await press(page, "4¢");
    await sees(page, "Start at 5¢. Count down 10¢. Count up 1¢.");
    await button(page, "−4¢").press("Enter");
    await page.locator("[aria-label='Piece 3: −4¢']:focus").waitFor();
    await page.reload();
    await sees(page, "By how much will you win?");
    await press(page, "Undo the last fusion");
    await button(page, "Piece 6: 10¢").waitFor();
  }));

test("lessons are in the chosen coins, and a game in each set is kept", () =>
  withPage(
    async (page) => {
      await page.goto(address("learn/greedy/2"));
      await sees(page, "Can you get the 20p?");
      await play("You 21p, Owl 15p.", 4, 2)(page);
      for (const [coins, text] of [
        ["Euros", "Can you get the 20c?"],
        ["Pounds", "You 21p, Owl 15p."],
      ] as const) {
        await page.goto(address("learn"));
        await page.getByRole("group", { name: "Your money" }).getByLabel(coins).check();
        await page.goto(address("learn/greedy/2"));
        await sees(page, text);
      }
    },
    { locale: "en-GB" },
  ));
