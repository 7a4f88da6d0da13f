// What Tenpenny's tests look for on the screen.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { address } from "./browser";
import { savedByCommand, take } from "./games";

export const phone = { viewport: { width: 390, height: 844 } };
export const smallest = { viewport: { width: 320, height: 568 } };

export const openGame = (page: Page, ...options: string[]) =>
  page.goto(address(`game=${savedByCommand(["tenpenny", "play", ...options])}`));

export const inView = (target: Locator) =>
  target.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });

export async function comesIntoView(target: Locator) {
  for (const deadline = Date.now() + 10_000; !(await inView(target)); )
    assert.ok(Date.now() < deadline, `${target} is out of view`);
}

/** As a player has it, with as much of the board above as will fit. */
export const scrollToFoot = (target: Locator) =>
  target.evaluate((element) => element.scrollIntoView({ block: "end" }));

export const showsNoFraction = async (page: Page) =>
  assert.doesNotMatch(await page.locator("main").innerText(), /\d\/\d/);

/** The picture of lines and dots, as it is spoken. */
export const picture = async (page: Page) =>
  (await page.locator(".pentagon").getAttribute("aria-label")) ?? "";

/** With real coins, says what a turn found. */
export async function findUnder(page: Page, number: number, under: string) {
  await take(page, number);
  await page.getByRole("dialog").getByRole("button", { name: under }).click();
}

export async function drawsNoLines(page: Page) {
  const hint = page.locator("button:not([aria-disabled=true])", { hasText: "Hint" });
  if (await hint.isVisible()) await hint.click();
  assert.equal(await page.locator(".pentagon").count(), 0);
  assert.doesNotMatch(await page.locator("main").innerText(), /\b(lines?|dots?|suspects?)\b/);
}
