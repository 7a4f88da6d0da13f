// Each of Tenpenny's lessons, from its first step to its tick.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, press, sees, withPage } from "./browser";
import { nameCoin, take } from "./games";
import { play, predict, type Step, takeLesson } from "./lessons";
import { drawsNoLines, showsNoFraction } from "./tenpenny";

const playByTheRule: Step = async (page) => {
  await take(page, 2);
  await sees(page, "Turn a green, blue or orange coin");
  await sees(page, "Turn a coin over");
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

const turnAllAndName: Step = async (page) => {
  await take(page, 1, 2, 3, 4, 5, 6, 7, 8, 9);
  await sees(page, "9 turns so far");
  await press(page, "Name the missing coin");
  await page.locator("dialog .cell.open").click();
  await sees(page, "Proven");
};

const guessThenProve: Step = async (page) => {
  await nameCoin(page, "Green–orange");
  await sees(page, "A lucky guess!");
  await press(page, "Finish");
  await sees(page, "To finish, prove which coin is missing in step 6.");
  await press(page, "Try again");
  await take(page, 3, 4);
  await sees(page, "2 turns so far");
  await drawsNoLines(page);
  await sees(page, "Look for two colours that no unturned coin shows");
  await nameCoin(page, "Green–orange");
  await sees(page, "Proven in 2 turns");
};

const lessons: Record<string, Step[]> = {
  stop: [
    play("So red–blue is missing", 1, 2),
    predict("Yes", "So red–green is missing"),
    predict("Blue–orange", "No unturned coin shows blue or orange"),
    predict("No", "That leaves only blue"),
    predict("No", "it is coin 1"),
    guessThenProve,
  ],
  example: [
    play("Now go to the next step", 4, 5),
    predict("No", "All four are on the table"),
    play("Now go to the next step", 9, 7, 6),
    predict("Blue–yellow", "So blue–yellow is missing"),
    turnAllAndName,
  ],
  counting: [
    predict("No", "every red coin is here"),
    play("Now go to the next step", 4, 5),
    predict("Red", "The missing coin cannot have red on it."),
    predict("3", "Cross off the lines of red and green."),
    predict("Orange–yellow", "No unturned coin shows orange or yellow"),
    countDown,
  ],
  rule: [
    predict("6", "That leaves 6 suspects."),
    predict("3", "4 − 1 = 3."),
    predict("Yellow", "No colour has a higher count"),
    predict("Orange", /Part 2 of the rule decides.* Orange has a line to yellow/),
    predict("Green", "Green and orange tie, so choose the one with the fewest dots."),
    predict("Green", "Green and blue tie"),
    playByTheRule,
  ],
  strategy: [
    (page) => sees(page, "first question is lost"),
    predict("One that shows least", "5.966 turns"),
    (page) => choose(page, "4-2-2-1-0").then(() => sees(page, "The card for 4-2-2-1-0")),
  ],
  giveaways: [
    predict("Yes", "their chance is 1 in 64"),
    predict("Orange–yellow", "is missing"),
    predict("Orange–yellow", "is missing"),
  ],
  constructor: [predict("2-2-2-2-1", "6.251 turns"), play("Proven in")],
};

test("Tenpenny's lessons can be finished, with no fraction, and no lines before counting", () =>
  withPage(async (page) => {
    for (const [name, steps] of Object.entries(lessons)) {
      const checked = steps.map((step) => async () => {
        await step(page);
        await showsNoFraction(page);
        if (name === "stop" || name === "example") await drawsNoLines(page);
      });
      await takeLesson(page, name, checked);
    }
  }));
