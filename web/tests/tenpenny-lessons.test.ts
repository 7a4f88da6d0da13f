import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "../../js/src/wasm";
import type { TenpennyHint } from "../src/engine/protocol";
import { address, button, press, sees, withPage } from "./browser";
import { ticked } from "./lessons";
import { drawsNoLines, inView, phone } from "./tenpenny";

test("a wrong pick is told why that coin is on the table", () =>
  withPage(async (page) => {
    await page.goto(address("learn/example/4"));
    await press(page, "Red–blue");
    await sees(page, "So blue–yellow is missing. Only one coin is hidden, so red–blue must be on");
    assert.ok(await inView(page.locator(".verdict")));
    await drawsNoLines(page);
  }, phone));

test("an answer kept by an earlier release still counts, and opens the article's part", () =>
  withPage(async (page) => {
    await page.goto(address("about"));
    const kept = { answers: { 2: { picked: "rare", right: true, first: true } }, finished: false };
    const keep = (text: string) => localStorage.setItem("tuppence-2/lesson/strategy/work", text);
    await page.evaluate(keep, JSON.stringify(kept));
    await page.goto(address("learn/strategy/2"));
    await sees(page, "The card for 3-2-2-1-1");
    assert.equal(await button(page, "One that shows least").getAttribute("aria-pressed"), "true");
    await page.goto(address("learn/strategy/3"));
    await press(page, "Finish");
    assert.deepEqual(await ticked(page), ["strategy"]);
  }));

/** What a child does with pencil and paper, in the lesson's own words and nothing more. */
function byHand(position: string) {
  const colors = [..."RGBOY"];
  const coins = position.split(" ");
  let lines = colors
    .flatMap((low, at) => colors.slice(at + 1).map((high) => `${low}/${high}`))
    .filter((line) => !coins.includes(line) && !coins.includes([...line].reverse().join("")));
  const dots = (color: string) => coins.filter((coin) => coin === color).length;
  const linesOf = (color: string) => lines.filter((line) => line.includes(color));
  const bare = (line: string) => line.split("/").filter((color) => dots(color) === 0).length;

  const missing = lines.find((line) => bare(line) === 2);
  if (missing) return { suspects: [missing], turn: [] };
  for (const _ of colors)
    for (const color of colors)
      if (linesOf(color).length === dots(color))
        lines = lines.filter((line) => !line.includes(color));
  let turn = colors.filter((color) => dots(color) > 0 && linesOf(color).length > 0);
  for (const score of [
    (color: string) => linesOf(color).length - dots(color),
    (color: string) => Number(linesOf(color).some(bare)),
    (color: string) => -dots(color),
  ]) {
    const most = Math.max(...turn.map(score));
    turn = turn.filter((color) => score(color) === most);
  }
  return { suspects: lines, turn };
}

test("the lesson's words alone find the suspects and a best turn, from every opening", async () => {
  const exchange = await startEngine(readFileSync("build/web/engine.wasm"));
  const { patterns } = JSON.parse(readFileSync("build/web/answers.json", "utf8"));
  const positions = new Set<string>(patterns.map(({ tops }: { tops: string }) => tops));
  for (const position of positions) {
    const hint: TenpennyHint = JSON.parse(exchange(JSON.stringify({ ask: "hint", position })));
    const { suspects, turn } = byHand(position);
    assert.deepEqual(suspects, hint.board.candidates, position);
    assert.deepEqual(turn, hint.colors, position);
    for (const { color, best, outcomes } of hint.turns) {
      if (!turn.includes(color)) continue;
      assert.ok(best, position);
      for (const outcome of outcomes) positions.add(outcome.position.split(" ").sort().join(" "));
    }
  }
  assert.ok(positions.size > 1000, `${positions.size} positions`);
});
