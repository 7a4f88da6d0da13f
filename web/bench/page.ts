// Times the page in Chromium, inside the page, from a user's action to the text that answers it.
import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { address, button, coin, pageFile, spareNoEffort, withPage } from "../tests/browser";
import { savedByCommand } from "../tests/games";
import { timeClass } from "./class";

spareNoEffort();

const runs = 5;

function report(label: string, values: number[], unit = "ms") {
  const median = values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
  console.log(`${label.padEnd(52)} ${median.toFixed(0).padStart(9)} ${unit}`);
}

const link = (colors: number) =>
  address(`game=${savedByCommand(["tenpenny", "play", "--colors", `${colors}`, "--seed", "1"])}`);

async function timeToPlay(page: Page) {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".playable")) return;
      observer.disconnect();
      requestAnimationFrame(() => performance.mark("playable"));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await page.goto(link(5));
  await coin(page, 1).waitFor();
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("playable")[0]?.startTime,
  );
  return (await mark.jsonValue()) ?? 0;
}

/** Runs in the page. It watches every frame, so a frozen page shows as a long gap. */
async function timeHint(hintButton: HTMLElement) {
  const start = performance.now();
  let [last, longestGap, progressAt] = [start, 0, 0];
  hintButton.click();
  // The first press gives the reason, which needs no solver. The second stars the coin.
  await new Promise((drawn) => setTimeout(drawn));
  hintButton.click();
  while (!document.querySelector(".starred")) {
    if (last - start > 30_000) throw new Error("no coin was starred");
    await new Promise(requestAnimationFrame);
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
    if (!progressAt && document.querySelector("progress")) progressAt = last - start;
  }
  return { total: last - start, longestGap, progressAt };
}

async function main() {
  const times: Record<string, number[]> = {};
  const note = (label: string, time: number) => {
    times[label] = [...(times[label] ?? []), time];
  };
  for (let run = 0; run < runs; run++) {
    await withPage(async (page) => {
      note("page: from opening a link to playable coins", await timeToPlay(page));
      const five = await button(page, "Hint").evaluate(timeHint);
      note("page: first hint, 5 colours", five.total);
      await page.goto(link(7));
      await coin(page, 20).waitFor();
      const seven = await button(page, "Hint").evaluate(timeHint);
      if (!seven.progressAt && seven.total > 500)
        throw new Error("seven colours showed no progress");
      note("page: first hint, 7 colours", seven.total);
      note("page:   longest wait for a frame", seven.longestGap);
    });
  }
  await timeClass(runs, note);
  report("page: size", [statSync(pageFile).size / 1000], "KB");
  for (const [label, values] of Object.entries(times)) report(label, values);
}

main();
