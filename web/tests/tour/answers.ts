import type { Page } from "playwright-core";
import { address, choose, press } from "../browser";
import type { Stop } from ".";

export async function answers(page: Page, stop: Stop) {
  await page.goto(address("answers"));
  await press(page, "Check it: play 1,000 deals");
  await choose(page, "3-3-2-1-0");
  for (const fold of await page.getByText("Show the maths").all()) await fold.click();
  await stop("answers", "The card for 3-3-2-1-0");
}
