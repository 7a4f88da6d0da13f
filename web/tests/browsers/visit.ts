// In WebKit and Firefox, from a file and from a server: opens links, plays both games and reloads.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { address, pageFile } from "../browser";
import { savedByCommand } from "../games";
import { type Cleanups, type Driver, eventually, firefox, webkit } from "./drivers";

const finder = `
  const name = new RegExp(arguments[1], "i");
  return [...document.querySelectorAll(arguments[0])].find((it) =>
    it.getClientRects().length && name.test(it.getAttribute("aria-label") || it.textContent));`;
/** With a key between two presses, the page does not take them for a double tap. */
const idleKey = 'document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }))';
const usable = "button:not([aria-disabled=true], :disabled)";

function visitor(driver: Driver) {
  const look = async (selector: string, name: string) =>
    Object.values((await driver.run(finder, selector, name)) ?? {})[0] as string | undefined;
  const sees = (selector: string, name = "") =>
    eventually(`${selector} ${name}`, () => look(selector, name));
  async function press(name: string, within = "") {
    await driver.run(idleKey);
    await eventually(`a press on ${name}`, async () => {
      const id = await look(`${within} ${usable}`, name);
      if (id) await driver.click(id);
      return id;
    });
  }
  return { sees, press };
}

async function visit(driver: Driver, page: string, seed: string) {
  const { sees, press } = visitor(driver);
  const linkTo = (...args: string[]) => `${page}#game=${savedByCommand([...args, "--seed", seed])}`;

  await driver.go(linkTo("row", "play", "7", "1", "6", "30"));
  await press("^Coin 4:");
  await sees(usable, "^Coin 2:"); // an end, once the computer has taken the 7
  await driver.reload();
  await sees(usable, "^Coin 2:");
  await press("^Coin 3:");
  await sees(".result", "36");

  await driver.go(linkTo("tenpenny", "play", "--layout", "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G"));
  await press("^Coin 4:");
  await sees("[aria-label]", "^Coin 4:.*blue");
  await driver.reload();
  await sees("[aria-label]", "^Coin 4:.*blue");
  await press("^Hint");
  await sees(".hint");
  await press("^Name the missing coin");
  await press("blue.*yellow", "dialog");
  await sees(".result");

  await driver.go(`${page}#row`);
  await sees(".result", "36");
  assert.equal(await driver.run(finder, "#cannot-start", ""), null);
}

async function serve(cleanups: Cleanups) {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(readFileSync(pageFile)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanups.push(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/tuppence.html`;
}

for (const open of [webkit, firefox]) {
  test(open.name, { timeout: 600_000 }, async (context) => {
    const cleanups: Cleanups = [];
    try {
      const hosted = await serve(cleanups);
      const driver = await open(cleanups);
      await context.test(`${driver.version}, from a file`, () => visit(driver, address(), "1"));
      await context.test(`${driver.version}, from a server`, () => visit(driver, hosted, "2"));
    } finally {
      for (const cleanup of cleanups) await cleanup();
    }
  });
}
