// Set work as files, and what a second tap, a second tab, a reload and Back do to it.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { asTyped, csvOf } from "../src/class/csv";
import { address, button, coin, doubleTap, press, sees, withPage } from "./browser";
import { beginAs, classroom, dropFiles, follow, openResults, paste, saved } from "./classroom";
import { take } from "./games";

test("a handed-out page comes back as a file that any browser can mark", async () => {
  const file = resolve("build/web/sample-work.html");
  await withPage(async (page) => {
    await page.goto(address("class/new?title=%3C/script%3E%22&language=en&task=learn/greedy"));
    await doubleTap(button(page, "Hand it out"));
    writeFileSync(file, (await saved(page, "Save as a page of its own")).text);
    assert.equal(await page.locator(".qr").count(), 0);
    assert.doesNotMatch((await page.locator("textarea").allInnerTexts()).join(), /file:/);
    await page.goBack();
    await press(page, "Hand it out");
    await sees(page, "As a file");
    await page.goto(address("class"));
    await page.locator(".class-list li").waitFor();
  });
  let handIn = { name: "", text: "" };
  const asPupil: Parameters<typeof withPage>[0] = async (page) => {
    await page.goto(pathToFileURL(file).href);
    await press(page, "Start");
    await sees(page, "Type your name first");
    await beginAs(page, "Sample/Pupil");
    await follow(page, "Go to task 1");
    await take(page, 1);
    await page.locator(".verdict").waitFor();
    await page.goto(pathToFileURL(file).href);
    await press(page, /^Sample\/Pupil/);
    await follow(page, "Hand in");
    handIn = await saved(page, "Save as a file");
    // Like Firefox's storage for one file, this profile has never seen the teacher's page.
    await page.evaluate(() => location.assign("#class"));
    await page.locator(".class-list a").last().click();
    await page.locator(".results > .buttons .primary").click();
    await page.locator(".marks", { hasText: "Sample/Pupil" }).waitFor();
  };
  await withPage(asPupil, { locale: "de-DE" });
  assert.match(handIn.name, /^script - Sample Pupil \d\d\.txt$/);
  await withPage(async (page) => {
    await page.goto(address("class"));
    await page.getByLabel("Choose files").setInputFiles(file);
    await sees(page, "Add hand-ins");
    await press(page, "Delete this work");
    await press(page, "Delete it");
    await sees(page, "Set new work");
    handIn.text = handIn.text.replace("tpdone", "tpdo=\r\nne");
    await dropFiles(page, [handIn, { name: "photo.jpg", text: "\0\0" }]);
    await sees(page, 'Results: </script>"');
    await sees(page, /photo\.jpg.*no hand-in/);
    await sees(page, /Unfinished\s*0 of 1 right/);
    await sees(page, "their work may not show here");
  }).finally(() => rmSync(file));
});

test("two tabs share one pupil's game, and each tab stays with its own pupil", () =>
  withPage(async (page) => {
    const room = await classroom();
    const game = room.deal("row", { coins: "1 2 3 4", opponent: "human" });
    const work = room.setWork({ tasks: [game], hints: true });
    await page.goto(address());
    await press(page, "Enter a game code");
    await page.getByRole("textbox").fill(work.code);
    await page.keyboard.press("Enter");
    await beginAs(page, "Sample One");
    await follow(page, "Go to task 1");
    await coin(page, 1).waitFor();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, /^Sample One/);
    await follow(other, "Go to task 1");
    await take(page, 1, 2);
    await other.getByLabel("Coin 2, taken").waitFor({ state: "attached" });
    await page.goto(address("home"));
    await follow(page, "Back to your work");
    await press(page, "Next pupil");
    await page.goBack();
    await page.goForward();
    await beginAs(page, "Sample Two");
    await follow(page, "Go to task 1");
    await take(page, 4);
    await other.reload();
    await other.locator(".who", { hasText: "Sample One" }).waitFor();
    await press(other, "Hint");
    await other.locator(".hint").waitFor();
    await other.close();
    await page.locator(".who", { hasText: "Sample Two" }).waitFor();
    await press(page, "Not me");
    await press(page, /^Sample One/);
    await follow(page, "Hand in");
    const code = await page.getByLabel("Your hand-in’s code").inputValue();
    await openResults(page, work);
    await paste(page, code);
    await sees(page, /Unfinished\s*2 weak moves\s*hints/);
  }));

test("links that come before their work wait for it, and everything can be deleted", () =>
  withPage(async (page) => {
    const room = await classroom();
    const work = room.setWork({ tasks: ["puzzle/tenpenny/1/3"] });
    for (const id of [1, 2, 1]) {
      await page.goto(address(`hand-in/${room.handIn(work, id, `Sample ${id}`, id === 1)}`));
      await sees(page, "marking them needs the work itself");
    }
    await paste(page, work.code);
    await sees(page, "2 hand-ins");
    await follow(page, "Wrong");
    await page.reload();
    await page.locator(".verdict").waitFor();
    await press(page, "Remove this pupil");
    await press(page, "Delete it");
    await sees(page, "1 hand-in");
    await page.goto(address("hand-in/tpdone1-0123456789"));
    await sees(page, "hand-in was not counted");
    await press(page, "Delete everything kept here");
    await press(page, "Delete it");
    await sees(page, "For teachers");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /tpdone|tpwork/);
  }));

async function answer(page: Page, typed: string) {
  await page.locator(".sum input").fill(typed);
  await press(page, "Check");
}

test("namesakes keep their badges, and a task waits for its last sum", () =>
  withPage(async (page) => {
    const room = await classroom();
    const game = room.deal("row", { coins: "5 7", opponent: "human" });
    const work = room.setWork({ tasks: [game], adding: true });
    const link = address(`work/${work.code}`);
    const badge = async () => (await page.locator("h2 .pupil-name").innerText()).slice(4);
    await page.goto(link);
    await beginAs(page, "Sam");
    const first = await badge();
    await follow(page, "Go to task 1");
    await take(page, 1);
    await answer(page, "4");
    await sees(page, "It is more than that");
    await press(page, "Undo");
    await take(page, 2);
    await answer(page, "7");
    await take(page, 1);
    await press(page, "Undo");
    await press(page, "Redo");
    await answer(page, "6");
    await sees(page, "It is less than that");
    await follow(page, "Hand in");
    await sees(page, "Tasks done so far: 0 of 1");
    await page.goBack();
    await answer(page, "5");
    await page.locator(".result").waitFor();
    await follow(page, "Hand in");
    await sees(page, "You have done every task");

    await page.goto(link);
    await beginAs(page, " sam");
    await doubleTap(button(page, "No, I am someone else"));
    const second = await badge();
    assert.notEqual([...first][0], [...second][0]);
    await press(page, "Next pupil");
    await beginAs(page, "Sam");
    const offered = page.getByRole("dialog", { name: "Is this you?" }).locator(".chips button");
    await offered.filter({ hasText: second }).waitFor();
    assert.equal(await offered.count(), 2);
    await offered.filter({ hasText: first }).click();
    await sees(page, "Done: 1 of 1");
    await openResults(page, work);
    await press(page, "Add the work done on this device");
    await page.getByRole("row", { name: first }).getByText("sums: 1 of 3").waitFor();
  }));

test("a refusal goes when that pupil's work is counted, and a copy has a title of its own", () =>
  withPage(async (page) => {
    const room = await classroom();
    const work = room.setWork({ title: "Monday", tasks: ["learn/greedy"] });
    const [sam = "", twin = ""] = [1, 2].map((id) => room.handIn(work, id, "Sam", true));
    const ana = room.handIn(work, 3, "Ana", true);
    await openResults(page, work);
    await paste(page, `${sam.slice(0, -3)}, ${ana.slice(0, 18)}, \0`);
    await sees(page, "Not counted: 2");
    await paste(page, `${twin} ${ana}`);
    await sees(page, /Not counted: 1\s*Sam/);
    await paste(page, `${sam.slice(0, -3)}, ${sam}`);
    await sees(page, "3 hand-ins");
    assert.equal(await page.locator(".left-out").count(), 0);

    await follow(page, "Hand out");
    for (const title of ["Monday (2)", "Monday (3)"]) {
      await follow(page, "Set a copy");
      await press(page, "Hand it out");
      await sees(page, title);
      await page.goBack();
      await press(page, "Hand it out");
      await sees(page, title);
    }
  }));

test("in Arabic, a small coin is not spelt out as itself", () =>
  withPage(async (page) => {
    const room = await classroom();
    const tasks = [room.deal("row", { coins: "25 10" })];
    await page.goto(address(`work/${room.setWork({ tasks, adding: true, language: "ar" }).code}`));
    await page.getByRole("textbox").fill("سارة");
    await page.keyboard.press("Enter");
    await page.locator(".task-links a").click();
    await page.locator(".playable").first().click();
    assert.equal(await page.locator(".adding [role=status]").textContent(), "");
  }));

test("work that forbids hints has no fusion pad beside its games", () =>
  withPage(async (page) => {
    const room = await classroom();
    for (const hints of [true, false]) {
      const work = `work/${room.setWork({ tasks: ["learn/fusion", "learn/odd-loops"], hints }).code}`;
      await page.goto(address(work));
      await beginAs(page, "Ana");
      await page.locator(".task-links").waitFor();
      for (const task of [1, 2]) {
        await page.goto(address(`${work}/${task}/4`));
        await sees(page, hints ? "purple pad" : "on paper");
        await page.locator(hints ? ".fusion-pad" : ".row-board").waitFor();
        await page.locator(".row-board .playable").first().waitFor();
        assert.equal(await page.locator(".fusion-pad").count(), Number(hints));
      }
    }
  }));

test("CSV keeps names as typed, with the separator that the region's spreadsheets expect", () => {
  for (const name of [
    "=1+1",
    "-x",
    "@x",
    "＝x",
    "'x",
    "007",
    "May 5",
    "٥/٥",
    "二〇",
    "WAHR",
    "faux",
  ])
    assert.equal(asTyped(name), `="${name}"`);
  for (const name of ["Eve", "May", "O'Neil", "Élodie", "李明", "سارة"])
    assert.equal(asTyped(name), name);
  assert.equal(csvOf([[asTyped('="'), ""], [3]], "en-GB"), '\ufeff"=""=""""""",\r\n3\r\n');
  for (const locale of ["de-DE", "de-CH", "it-CH", "ar", "ar-EG"])
    assert.equal(csvOf([["a;b", 1]], locale), '\ufeff"a;b";1\r\n');
});

test("every kind of puzzle can be set and answered, and Row's are named with their coins", () =>
  withPage(async (page) => {
    const room = await classroom();
    const tasks = ["puzzle/suspects/3/42", "puzzle/turn/1/42", "puzzle/row/2/517"];
    await page.goto(address(`work/${room.setWork({ tasks, coins: "uk" }).code}`));
    await beginAs(page, "Sample");
    await sees(page, "Row puzzle 517 · Medium · Pounds");
    await follow(page, /Suspects puzzle 42/);
    await press(page, "Check");
    await sees(page, "must be on the table");
    await follow(page, "Next task");
    await sees(page, "Which colour is best");
    await coin(page, 4).click();
    await page.locator(".verdict.right").waitFor();
  }));

test("a puzzle's crossings outlast Back, and the next pupil does not see them", () =>
  withPage(async (page) => {
    const work = (await classroom()).setWork({ tasks: ["puzzle/suspects/1/1"] });
    const crossings = async () => {
      await follow(page, /Suspects puzzle 1/);
      await button(page, "Check").waitFor();
      return page.locator(".cell.crossed").count();
    };
    await page.goto(address(`work/${work.code}`));
    await beginAs(page, "Lou");
    assert.equal(await crossings(), 0);
    await press(page, /^Red–blue/);
    await page.goBack();
    assert.equal(await crossings(), 1);
    await page.goBack();
    await press(page, "Next pupil");
    await beginAs(page, "Kit");
    assert.equal(await crossings(), 0);
  }));

test("a name that is changed to another pupil's asks who it is", () =>
  withPage(async (page) => {
    const work = (await classroom()).setWork({ tasks: ["learn/greedy"] });
    await page.goto(address(`work/${work.code}`));
    await beginAs(page, "Lou");
    await press(page, "Next pupil");
    await beginAs(page, "Kit");
    await press(page, "Change my name");
    await page.getByLabel("Your name").fill("lou");
    await press(page, "Save my name");
    await sees(page, "Is this you?");
    await press(page, /^Lou/);
    await page.getByRole("heading", { name: /^Lou/ }).waitFor();
    await press(page, "Next pupil");
    await button(page, /^Kit/).waitFor();
  }));
