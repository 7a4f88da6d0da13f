// Setting up and playing games through the page's own controls.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { address, choose, coin, press, sees, tuppence } from "./browser";

const inventorsLayout = "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G";

function inScratchFolder<Result>(use: (folder: string) => Result) {
  const folder = mkdtempSync(join(tmpdir(), "tuppence-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The record that the command saves after these moves. */
export const savedByCommand = (args: string[], moves = "") =>
  inScratchFolder((folder) => {
    const file = join(folder, "game");
    tuppence(args, `${moves}\nsave ${file}\n`);
    return readFileSync(file, "utf8").trim();
  });

export const openInventorsGame = (page: Page) =>
  page.goto(address(`game=${savedByCommand(["tenpenny", "play", "--layout", inventorsLayout])}`));

export async function startRow(page: Page, coins: string, ...choices: string[]) {
  await page.goto(address("row"));
  await press(page, "Options");
  for (const choice of ["My own", "Owl", ...choices]) await choose(page, choice);
  await page.getByLabel("Your coins").fill(coins);
  await press(page, "Start the game");
  await page.locator("main:not(:has(dialog)), dialog .problem").first().waitFor();
}

export async function take(page: Page, ...numbers: number[]) {
  for (const number of numbers) await coin(page, number).click();
}

export async function nameCoin(page: Page, name: string) {
  await press(page, "Name the missing coin");
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Follows the hints to the end of a game of either kind. */
export async function playByHints(page: Page) {
  const hint = page.locator("button:not([aria-disabled=true])", { hasText: "Hint" });
  const result = page.locator(".result");
  const proof = page.locator(".hint-words").getByText(/So \S+ is missing/);
  for (;;) {
    await hint.or(result).waitFor();
    if (await result.isVisible()) return;
    await hint.click();
    await press(page, "Show move");
    await page.locator(".starred").or(proof).first().waitFor();
    if (await proof.isVisible()) {
      await nameCoin(page, (await proof.innerText()).match(/So (\S+) is/)?.[1] ?? "");
    } else {
      await page.locator(".starred").first().click();
    }
    await page.locator(".hint").waitFor({ state: "detached" });
  }
}

export async function enterTops(page: Page, colors: string) {
  for (const color of colors.split(" ")) await press(page, color);
}

export async function shared(page: Page, what: "Game code" | "Link") {
  await press(page, "Share");
  await sees(page, "Share this game");
  const text = await page.getByRole("textbox", { name: what, exact: true }).inputValue();
  await press(page, "Close");
  return text;
}
