// Opens the built page in the system's Chromium, as a user would: from a file.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";

export const pageFile = resolve("build/tuppence.html");
export const address = (fragment = "") => `${pathToFileURL(pageFile)}${fragment && `#${fragment}`}`;

// Most tests never look at pixels, and end before optimized scripts would repay their making.
// With no memory for tiles, Chromium lays the page out and paints it as ever, but draws none.
// Fewer processes and less collecting of garbage save a fifth of the time.
let economies = [
  "--force-gpu-mem-available-mb=0",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--js-flags=--no-turbofan --no-maglev --no-wasm-tier-up --min-semi-space-size=32 --single-threaded-gc",
];

/** For screenshots and timings. Call it before opening any page. */
export function spareNoEffort() {
  economies = [];
}

function launch(): Promise<Browser> {
  // The shell is Chromium without its window, which costs more to open than most tests take.
  const programs = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath =
    process.env.CHROMIUM ??
    programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    ...economies,
  ];
  return chromium.launch({ executablePath, args });
}

// One browser serves a whole file of tests, and is closed once none has wanted it for a moment.
let browser: Promise<Browser> | undefined;
let users = 0;
let closing: NodeJS.Timeout | undefined;

export async function withBrowser(use: (browser: Browser) => Promise<void>) {
  clearTimeout(closing);
  users++;
  browser ??= launch();
  const opened = await browser;
  try {
    await use(opened);
  } finally {
    const close = () => {
      browser = undefined;
      opened.close();
    };
    if (--users === 0) closing = setTimeout(close, 200);
  }
}

/**
 * The page drops the second half of a double tap. To its clock, a test's presses are `gap`
 * milliseconds apart, however fast or slowly they really come.
 */
function paceThePresses() {
  const clock = Object.assign(window, { gap: 1000 });
  let now = 0;
  for (const type of ["pointerdown", "keydown"]) {
    const stamp = (event: Event) => {
      now += clock.gap;
      Object.defineProperty(event, "timeStamp", { value: now });
    };
    addEventListener(type, stamp, true);
  }
}

/** Deals and puzzle numbers are the same in every run. A tab's name carries on through a reload. */
function seedTheChances() {
  const next = () => {
    window.name = String((Number(window.name) || 0) + 1);
    const mixed = Math.imul(Number(window.name), 0x9e3779b1);
    return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
  };
  Math.random = () => next() / 2 ** 32;
  // Only a seed has two words. The ids of games and pupils must differ from tab to tab.
  const unseeded = crypto.getRandomValues.bind(crypto);
  const getRandomValues = (words: Uint32Array<ArrayBuffer>) =>
    words.length === 2 ? words.map(next) : unseeded(words);
  Object.assign(crypto, { getRandomValues });
}

/**
 * Runs `use` in a new profile. Any script error fails it, as does any request
 * but one to the host at `baseURL`.
 */
export const withPage = (use: (page: Page) => Promise<void>, options: BrowserContextOptions = {}) =>
  withBrowser(async (browser) => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en-US",
      ...options,
    });
    try {
      const troubles: string[] = [];
      context.on("weberror", (trouble) => troubles.push(String(trouble.error())));
      context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
      context.on("request", (request) => {
        const itself = options.baseURL && request.url().startsWith(options.baseURL);
        if (!itself && !/^(file|blob|data):/.test(request.url())) troubles.push(request.url());
      });
      await context.addInitScript(`(${paceThePresses})(); (${seedTheChances})()`);
      await use(await context.newPage());
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  });

/** The same, with the page on a static host of its own, at the address that `use` is given. */
export async function withHostedPage(use: (page: Page, hosted: string) => Promise<void>) {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const hosted = `http://127.0.0.1:${(server.address() as AddressInfo).port}/coins/`;
  await withPage((page) => use(page, hosted), { baseURL: hosted }).finally(() => server.close());
}

export const setGap = (page: Page, gap: number) =>
  page.evaluate((gap) => void Object.assign(window, { gap }), gap);

/** Presses twice in haste, giving the first press time to bring up whatever it does. */
async function twice(page: Page, press: () => Promise<void>) {
  await press();
  await setGap(page, 200);
  await page.waitForTimeout(200);
  await press();
  await setGap(page, 1000);
}

export async function doubleTap(target: Locator) {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  assert.ok(box);
  const page = target.page();
  await twice(page, () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2));
}

export const doubleEnter = (page: Page) => twice(page, () => page.keyboard.press("Enter"));

type Name = string | RegExp;

export const button = (page: Page, name: Name) => page.getByRole("button", { name, exact: true });

const folded: Name[] = ["Redo", "Values", "Same coins", "Options", "Share"];

/** Presses More first, if the button is folded away. */
export async function press(page: Page, name: Name) {
  if (folded.includes(name)) {
    await button(page, name).or(button(page, "More")).first().waitFor();
    if (!(await button(page, name).isVisible())) await button(page, "More").click();
  }
  await button(page, name).click();
}

export const choose = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();
export const coin = (page: Page, number: number) => button(page, new RegExp(`^Coin ${number}:`));
export const sees = (page: Page, text: Name) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Runs the command, and returns what it prints. */
export const tuppence = (args: string[], input = "") =>
  execFileSync(process.env.TUPPENCE ?? "build/tuppence", args, { input, encoding: "utf8" });
