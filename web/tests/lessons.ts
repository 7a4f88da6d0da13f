// Taking a lesson through the page's own controls.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { address, press, sees } from "./browser";
import { playByHints, take } from "./games";

export type Step = (page: Page) => Promise<unknown>;

export const predict =
  (answer: string | RegExp, explanation: string | RegExp): Step =>
  async (page) => {
    await press(page, answer);
    await sees(page, "Yes, that’s it!");
    await sees(page, explanation);
  };

/** Takes these coins or, given none, follows the hints. */
export const play =
  (ending: string, ...coins: number[]): Step =>
  async (page) => {
    await (coins.length > 0 ? take(page, ...coins) : playByHints(page));
    await sees(page, ending);
  };

export async function takeLesson(page: Page, name: string, steps: Step[]) {
  await page.goto(address(`learn/${name}/1`));
  for (const [index, step] of steps.entries()) {
    await sees(page, `Step ${index + 1} of ${steps.length}`);
    await step(page);
    await press(page, index < steps.length - 1 ? "Next" : "Finish");
  }
  await page.locator(".step-count").waitFor({ state: "detached" });
  assert.ok((await ticked(page)).includes(name));
}

export const ticked = async (page: Page): Promise<string[]> =>
  JSON.parse((await page.evaluate(() => localStorage.getItem("tuppence-2/lessons"))) ?? "[]");

/** Taps a piece on the pad and, if it is given, the answer to its sum. */
export async function fuse(page: Page, piece: number, answer?: string) {
  await press(page, new RegExp(`^Piece ${piece}:`));
  if (answer) await press(page, answer);
}

export const fuseThen =
  (piece: number, sum: string, next: Step): Step =>
  async (page) => {
    await fuse(page, piece, sum.split(" = ")[1]);
    await sees(page, sum);
    await next(page);
  };
