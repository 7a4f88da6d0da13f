// Draws the pictures of docs/answers.md from the built page. `make pictures` runs it.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { address, spareNoEffort, withPage } from "./tests/browser";

const pictures = {
  card: ".strategy-card",
  chances: ".chances",
  giveaways: ".giveaways",
  die: ".die-layouts",
};

/** Fewer shades make the file far smaller. */
function shrunk(screenshot: Buffer) {
  const picture = PNG.sync.read(screenshot);
  picture.data.set(picture.data.map((shade) => Math.round(shade / 15) * 15));
  return PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

spareNoEffort();
withPage(
  async (page) => {
    // On paper there are no controls, and nothing waits to be turned.
    await page.emulateMedia({ media: "print" });
    await page.goto(address("answers"));
    await page.locator(".giveaway").last().waitFor();
    await page.addStyleTag({ content: ".answers :is(figure, .giveaways) { padding: 8px }" });
    for (const [name, selector] of Object.entries(pictures))
      writeFileSync(`docs/images/${name}.png`, shrunk(await page.locator(selector).screenshot()));
  },
  { viewport: { width: 600, height: 1000 }, deviceScaleFactor: 1.25 },
);
