import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "../../js/src/wasm";
import type { TenpennyHint } from "../src/engine/protocol";
import { address, button, choose, press, sees, withPage } from "./browser";
import { nameCoin, take } from "./games";
import { play, predict, type Step, takeLesson } from "./lessons";
import { inView, phone, showsNoFraction } from "./tenpenny";

const playByTheRule: Step = async (page) => {
  await take(page, 2);
  await sees(page, "Turn a green, blue or orange coin");
  await sees(page, "One penny is missing");
  await press(page, "Hide hint");
  await play("The missing coin is orange–yellow")(page);
  await press(page, "Review");
  await sees(page, "No move was better.");
  assert.equal(await page.locator(".costly").count(), 0);
};

const countDown: Step = async (page) => {
  await take(page, 1, 2, 3, 4, 5, 6, 7, 8, 9);
  await sees(page, "9 turns so far");
  await page.getByRole("img", { name: "Lines: green–orange", exact: true }).waitFor();
  await nameCoin(page, "Green–orange");
};

const lessons: Record<string, Step[]> = {
  "The inventor’s game": [
    play("Now go to the next step", 4, 5),
    predict("No", "All four are on the table"),
    play("Now go to the next step", 9, 7, 6),
    predict("Blue–yellow", "So blue–yellow is missing"),
    play("Proven"),
  ],
  "Counting coins out": [
    predict("No", "every red coin is here"),
    play("Now go to the next step", 4, 5),
    predict("Red", "The missing coin cannot have red on it."),
    predict("3", "Cross off the lines of red and green."),
    predict("Orange–yellow", "No unturned coin shows orange or yellow"),
    countDown,
  ],
  "Which coin to turn": [
    predict("6", "That leaves 6 suspects."),
    predict("3", "4 − 1 = 3."),
    predict("Yellow", "No colour has a higher count"),
    predict("Orange", "Green, blue and orange tie on count"),
    predict("Green", "Green and orange tie, so choose the one with the fewest dots."),
    predict("Green", "Green and blue tie"),
    playByTheRule,
  ],
  "The best strategy": [
    (page) => sees(page, "first question is lost"),
    predict("One that shows least", "5.966 turns"),
    (page) => choose(page, "4-2-2-1-0").then(() => sees(page, "The card for 4-2-2-1-0")),
  ],
  "Giving it away": [
    predict("Yes", "their chance is 1 in 64"),
    predict("Orange–yellow", "is missing"),
    predict("Orange–yellow", "is missing"),
  ],
  "The hardest layout": [predict("2-2-2-2-1", "6.251 turns"), play("Proven in")],
};

test("every lesson on Tenpenny can be finished, and none shows a fraction", () =>
  withPage(async (page) => {
    for (const [title, steps] of Object.entries(lessons)) {
      const checked = steps.map((step) => () => step(page).then(() => showsNoFraction(page)));
      await takeLesson(page, title, checked);
    }
    const shelf = page.locator(".lessons", { hasText: "The inventor’s game" });
    assert.equal(await shelf.locator("a").count(), Object.keys(lessons).length);
  }));

test("a wrong pick is told why that coin is on the table", () =>
  withPage(async (page) => {
    await page.goto(address("learn/example/4"));
    await press(page, "Red–blue");
    await sees(page, "only 3 unseen coins have red on them. So red–blue must be on the table.");
    assert.ok(await inView(page.locator(".why > p")));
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
    await page.getByRole("link", { name: "The best strategy (finished)" }).waitFor();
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
