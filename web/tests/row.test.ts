import assert from "node:assert/strict";
import { test } from "node:test";
import { address, button, choose, coin, press, sees, withPage } from "./browser";
import { playByHints, startRow, take } from "./games";

test("one tap on a phone starts a game, and perfect play wins it", () =>
  withPage(
    async (page) => {
      await page.goto(address());
      await page.getByRole("link", { name: /^Row Take a coin/ }).tap();
      await playByHints(page);
      await sees(page, "You win!");
      await sees(page, "Played with hints.");
    },
    { viewport: { width: 390, height: 700 }, hasTouch: true, reducedMotion: "no-preference" },
  ));

test("a lost game is reviewed, and its mistake tried again", () =>
  withPage(async (page) => {
    await startRow(page, "10 25 5 1", "Owl");
    await take(page, 1, 3);
    await sees(page, "You 15¢, Owl 26¢.");
    await press(page, "Review");
    await sees(page, "The 1¢ on the right was better, by 22¢ in the end.");
    await press(page, "Try that move again");
    await take(page, 4, 2);
    await sees(page, "You 26¢, Owl 15¢.");
    await sees(page, "Played with undo.");
    await press(page, "Same coins");
    await coin(page, 4).waitFor();
  }));

test("a hint gives the reason before the move, and values are exact", () =>
  withPage(async (page) => {
    await startRow(page, "9007199254740993 1 2 1");
    await press(page, "Hint");
    await sees(page, "Left: 9007199254740993");
    assert.equal(await button(page, /Best move/).count(), 0);
    await press(page, "Show move");
    await button(page, /^Coin 1:.*Best move/).waitFor();
    await press(page, "Values");
    await button(page, /^Coin 1:.*You win by 9007199254740993/).waitFor();
    await sees(page, "Coin 1: +9007199254740993");
  }));

test("two people play a loop with the keyboard alone", () =>
  withPage(async (page) => {
    await startRow(page, "2 3 4 6", "Loop", "Friend");
    await coin(page, 1).focus();
    await page.keyboard.press("ArrowLeft");
    for (const news of ["Fox took 6", "Bear took 4", "Fox took 3", "Fox 9, Bear 6."]) {
      await page.keyboard.press("Enter");
      await sees(page, news);
    }
    assert.match(await page.locator(":focus").innerText(), /Fox wins!/);
  }));

test("each computer can start; undo and redo take its reply along", () =>
  withPage(async (page) => {
    const openings = {
      Pig: "10¢ from the left",
      Zebra: "1¢ from the right",
      Owl: "1¢ from the right",
      Frog: "",
    };
    for (const [name, taken] of Object.entries(openings)) {
      await startRow(page, "10 25 5 1", name, `${name} starts`);
      await sees(page, `${name} took ${taken}`);
    }
    await startRow(page, "10 25 5 1", "Owl", "I start");
    await take(page, 1);
    await sees(page, "Owl took 25¢");
    await press(page, "Undo");
    await coin(page, 2).waitFor();
    await press(page, "Redo");
    await sees(page, "Owl took 25¢");
  }));

test("adding practice hides the totals, corrects kindly, and waits for the sum", () =>
  withPage(async (page) => {
    await page.goto(address("row"));
    await press(page, "More");
    await page.getByLabel("Adding practice").check();
    await startRow(page, "10 1 5");
    const answer = async (sum: string, text: string, reply: string) => {
      await page.getByLabel(sum).fill(text);
      await page.keyboard.press("Enter");
      await sees(page, reply);
    };
    await take(page, 1);
    await answer("0 + 10 =", "10", "Yes, 10¢!");
    await take(page, 2);
    assert.deepEqual(await page.locator(".total").allInnerTexts(), ["?", "?"]);
    await answer("10 + 1 =", "eleven?", "one number");
    await answer("10 + 1 =", "9", "It is more than that");
    await answer("10 + 1 =", "12", "10 and 1 make 11");
    await answer("10 + 1 =", "11", "You 11¢, Owl 5¢.");
  }));

test("coins that cannot be read are named, and the game is untouched", () =>
  withPage(async (page) => {
    await startRow(page, "7 8");
    await startRow(page, "5 <b>x</b> 1");
    assert.match(await page.getByRole("alert").innerText(), /<b>x/);
    await page.getByLabel("Your coins").fill("id,value\n1,5\n2,1");
    await press(page, "Start the game");
    await sees(page, "This looks like a table.");
    await choose(page, "Numbers");
    await page.keyboard.press("Escape");
    await button(page, "Coin 2: 8").waitFor();
  }));

test("a new game does not inherit the last one's help", () =>
  withPage(async (page) => {
    await startRow(page, "7 8");
    await press(page, "Values");
    await sees(page, "How far ahead");
    await startRow(page, "3 4");
    await take(page, 2);
    await sees(page, "You win!");
    assert.equal(await page.getByText("Played with").count(), 0);
  }));

test("every slip in typed coins is put in the page's own words", () =>
  withPage(async (page) => {
    const slips = {
      "1,500": "“1,500” could mean two things",
      "$1 5": "“5” mixes money",
      "(5)": "could be a gain or a loss",
      "2\n5\n1": "might be a count",
      "5 dimes": "“dimes” is not one coin",
      "5,,1": "A coin is missing here",
      '"5""1"': "Put a space before",
      "1,2,3;4": "but not both",
      "0,5;1.5": "“1.5” is written unlike",
      "$1 €1": "“€1” is not in the same currency",
      "[5, 1": "one pair of brackets",
      "0.1234567": "too many decimal places",
      "9e18 9e18": "too large to add up",
      ["1 ".repeat(101)]: "from 1 to 100 coins",
    };
    await startRow(page, "");
    await sees(page, "Type at least one coin");
    for (const [typed, message] of Object.entries(slips)) {
      await page.getByLabel("Your coins").fill(typed);
      await press(page, "Start the game");
      await sees(page, message);
    }
    await page.getByLabel("Your coins").fill("my coins\n$1 dime");
    await sees(page, "A heading was skipped. 2 coins: 100¢ · 10¢");
    await press(page, "Start the game");
    await button(page, /^Coin 1: 100¢/).waitFor();
  }));

test("a sum takes a negative coin away, and is still owed after a reload", () =>
  withPage(async (page) => {
    await page.goto(address("row"));
    await press(page, "More");
    await page.getByLabel("Adding practice").check();
    await startRow(page, "-3 1 5");
    await take(page, 1);
    await sees(page, "0 − 3 =");
    await page.reload();
    await page.getByLabel("0 − 3 =").fill("3");
    await press(page, "Check");
    await sees(page, "start at 0 and count back 3.");
  }));

test("a new game after one coin of your own has a choice in it", () =>
  withPage(async (page) => {
    await startRow(page, "7");
    await press(page, "New game");
    await page.getByRole("group", { name: "A row of 2 coins" }).waitFor();
  }));

test("adding practice can start in mid-game, and neither help, a reload nor Redo gets round a sum", () =>
  withPage(async (page) => {
    await startRow(page, "41 13 22 17", "Friend");
    await take(page, 1);
    await page.getByLabel("Adding practice").check();
    await press(page, "Values");
    await press(page, "Hint");
    await press(page, "Show move");
    await page.getByText("Show the maths").click();
    await sees(page, "You lose by");
    assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /\b(30|63)\b/);
    await take(page, 4);
    await sees(page, "0 + 17 =");
    await page.reload();
    await press(page, "Undo");
    await sees(page, "Bear’s turn");
    await press(page, "Redo");
    await sees(page, "0 + 17 =");
  }));

test("typed coins outlast the dialog, and Enter starts their game", () =>
  withPage(async (page) => {
    await startRow(page, "7 8");
    await press(page, "Options");
    await page.getByLabel("Your coins").fill("3 4 6");
    await page.keyboard.press("Escape");
    await page.reload();
    await press(page, "Options");
    await page.getByLabel("Your coins").press("Enter");
    await button(page, "Coin 3: 6").waitFor();
  }));
