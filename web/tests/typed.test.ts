// The one field for typed numbers and coins, in each place that has it.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, button, choose, coin, press, sees, withPage } from "./browser";
import { comesIntoView, inView, smallest } from "./tenpenny";

const box = (page: Page) => page.locator(".typed-field textarea");
const reading = (page: Page, words: string | RegExp) =>
  page.locator(".typed-field [role=status]", { hasText: words }).waitFor();

test("German decimal commas make one coin, in the sandbox and in the options", () =>
  withPage(
    async (page) => {
      await page.goto(address("sandbox?coins=5&money=euro"));
      await box(page).fill("1,50 2,5 7");
      await reading(page, /^3 Münzen: 1,50\s€ · 2,50\s€ · 7\s/);
      await box(page).press("Enter");
      await page.waitForURL(/coins=5\+150\+250\+7&/);

      await page.goto(address("row"));
      for (const name of ["Mehr", "Optionen"]) await button(page, name).click();
      await choose(page, "Eigene");
      await box(page).fill("5,1,5,10");
      await reading(page, "4 Münzen");
      await box(page).fill("2,5 1");
      await box(page).press("Enter");
      await button(page, /^Münze 1: 2,5/).waitFor();
    },
    { locale: "de-DE" },
  ));

test("the sandbox reads prices in its own money, in sight of its table, and keeps a draft", () =>
  withPage(async (page) => {
    await page.goto(address("sandbox?coins=1+5&money=us"));
    await box(page).click();
    await box(page).fill("£1");
    await comesIntoView(page.getByText("“£1” is not in the same currency"));
    await box(page).fill("0.25 1.00 ٧");
    await page.reload();
    await reading(page, "3 coins: 25¢ · 100¢ · 7¢");
    await box(page).press("Enter");
    await page.waitForURL(/coins=1\+5\+25\+100\+7&/);
    assert.ok((await inView(box(page))) && (await inView(page.locator(".row-board"))));
    assert.equal(await box(page).inputValue(), "");
  }, smallest));

test("the options keep a draft, and the Enter that confirms Chinese input starts nothing", () =>
  withPage(async (page) => {
    await page.goto(address("row"));
    await press(page, "Options");
    await choose(page, "My own");
    await box(page).fill("７、８、９");
    await choose(page, "Loop");
    await page.reload();
    await press(page, "Options");
    await page.getByRole("radio", { name: "Loop", checked: true }).waitFor();
    await reading(page, "3 coins: 7 · 8 · 9");
    const confirm = (field: Element) =>
      field.dispatchEvent(
        new KeyboardEvent("keydown", {
          key: "Enter",
          keyCode: 229,
          bubbles: true,
          cancelable: true,
        }),
      );
    assert.ok(await box(page).evaluate(confirm), "it was taken from the input method");
    await box(page).fill("7 8");
    await box(page).press("Enter");
    await button(page, /^Coin 2: 8/).waitFor();
    assert.equal(await coin(page, 3).count(), 0);
  }));

test("a puzzle's number is read in any digits, or refused in words, and outlasts Back", () =>
  withPage(async (page) => {
    await page.goto(address("class/new"));
    await press(page, "Puzzles");
    await box(page).fill("5 or 6");
    await press(page, "Add to the work");
    await sees(page, "Type the puzzle’s number");
    await box(page).fill("٥١٧");
    await reading(page, "Number 517");
    await press(page, "Add to the work");
    await page.waitForURL(/task=puzzle%2Frow%2F1%2F517/);

    await page.goto(address("learn"));
    for (const name of ["Tenpenny", "Hard"]) await choose(page, name);
    await box(page).fill("1.234");
    await box(page).press("Enter");
    await page.waitForURL(/puzzle\/tenpenny\/3\/1234$/);
    await page.goBack();
    await reading(page, "Number 1234");
    for (const name of ["Tenpenny", "Hard"])
      await page.getByRole("radio", { name, checked: true }).waitFor();
  }));

test("an Arabic refusal suggests no English word", () =>
  withPage(
    async (page) => {
      await page.goto(address("sandbox"));
      await box(page).fill("٥ س");
      await box(page).press("Enter");
      assert.doesNotMatch(await page.getByRole("alert").innerText(), /[a-z]/i);
    },
    { locale: "ar" },
  ));
