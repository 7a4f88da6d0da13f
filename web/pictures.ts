// Draws the pictures of docs/answers.md from the built page. `make pictures` runs it.
import { address, spareNoEffort, withPage } from "./tests/browser";

const pictures = {
  card: ".strategy-card",
  chances: ".chances",
  giveaways: ".giveaways",
  die: ".die-layouts",
};

spareNoEffort();
withPage(
  async (page) => {
    // On paper there are no controls, and nothing waits to be turned.
    await page.emulateMedia({ media: "print" });
    await page.goto(address("answers"));
    await page.locator(".giveaway").last().waitFor();
    await page.addStyleTag({ content: ".answers :is(figure, .giveaways) { padding: 8px }" });
    for (const [name, selector] of Object.entries(pictures))
      await page.locator(selector).screenshot({ path: `docs/images/${name}.png` });
  },
  { viewport: { width: 600, height: 1000 }, deviceScaleFactor: 1.25 },
);
