// Each of Row's lessons, from its first step to its tick.
import { test } from "node:test";
import { coin, sees, withPage } from "./browser";
import { fuse, fuseThen, play, predict, type Step, takeLesson } from "./lessons";

/** Finds the peaks by eye, as a pupil would, and takes the coin that the pad then names. */
const playByFusion =
  (ending: string, padAdds = false): Step =>
  async (page) => {
    const pieces = page.locator(".piece:visible");
    for (;;) {
      await pieces.or(page.locator(".result")).first().waitFor();
      if (await page.locator(".result").isVisible()) return sees(page, ending);
      const labels = await pieces.evaluateAll((all) => all.map((it) => it.ariaLabel ?? ""));
      const row = labels.map((it) => Number.parseInt(it.replace(/.*: /, "").replace("−", "-"), 10));
      const peak = row.findIndex(
        (it, at) => it >= (row[at - 1] ?? NaN) && it >= (row[at + 1] ?? NaN),
      );
      if (peak > 0) {
        const [left = 0, middle = 0, right = 0] = row.slice(peak - 1);
        const piece = `${left - middle + right}¢`.replace("-", "−");
        await fuse(page, peak + 1, padAdds ? undefined : piece);
        await pieces.nth(row.length - 2).waitFor({ state: "detached" });
        continue;
      }
      const advice = await page.locator(".fusion-pad .say").innerText();
      const named = advice.match(/Coin (\d+)/)?.[1];
      const ends = page.locator(".row-board .playable");
      await (named
        ? coin(page, Number(named))
        : ends.nth(advice.includes("right") ? -1 : 0)
      ).click();
      await pieces.first().waitFor({ state: "detached" });
    }
  };

const lessons: Record<string, Step[]> = {
  greedy: [predict(/^Coin 4/, "You win by 11¢"), play("You 26¢, Owl 15¢.", 4, 2)],
  parity: [
    predict("Even places", "make 20¢ and the even places make 36¢"),
    predict("No", "Both ends are odd"),
    play("You 36¢, Owl 20¢."),
  ],
  "beating-parity": [
    predict("Yes", "You can win by 24¢"),
    play("You 35¢, Owl 11¢.", 4, 3),
    play("You win!"),
  ],
  "odd-rows": [predict("The second player", "the second gets 30¢"), play("You win!")],
  loops: [predict(/^Coin 1/, "You win by 10¢"), play("You 36¢, Owl 26¢.")],
  fusion: [
    predict("10¢ behind", "one piece worth −10¢"),
    fuseThen(2, "10¢ − 25¢ + 5¢ = −10¢", predict("Right", "The left end is now −10¢")),
    fuseThen(4, "5¢ − 10¢ + 1¢ = −4¢", predict("20¢", "you get 36¢ and Owl gets 16¢")),
    playByFusion("You 40¢, Owl 16¢."),
    play("You win!"),
  ],
  "minus-pieces": [
    fuseThen(
      2,
      "1¢ − 10¢ + 5¢ = −4¢",
      fuseThen(3, "1¢ − 25¢ + 10¢ = −14¢", predict("Left", "The left is worth more")),
    ),
    fuseThen(
      2,
      "10¢ − 25¢ + 1¢ = −14¢",
      fuseThen(2, "−14¢ − 10¢ + 5¢ = −19¢", predict("Right", "The right is worth more")),
    ),
    fuseThen(
      4,
      "10¢ − 25¢ + 25¢ = 10¢",
      fuseThen(3, "5¢ − 10¢ + 5¢ = 0¢", predict("Left", "the right end is 0¢")),
    ),
    playByFusion("You win!"),
    play("You 31¢, Owl 25¢."),
  ],
  "odd-loops": [
    predict("Yes", "The parity trick still works"),
    async (page) => {
      await predict(/^Coin 3/, "the row after you take the 25¢")(page);
      await fuse(page, 2, "−8¢");
      await sees(page, "You have 25¢ already, so you win by 12¢.");
    },
    predict("The second player", "gets only 4, and the second gets 5"),
    playByFusion("Owl 4, You 5.", true),
    play("You win!"),
  ],
};

for (const [name, steps] of Object.entries(lessons))
  test(`the lesson “${name}” can be predicted, played out and finished`, () =>
    withPage((page) => takeLesson(page, name, steps)));
