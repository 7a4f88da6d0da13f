// Every screen, on a desktop and on paper. every-language.ts takes the same tour on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addAxe, axeFaults, layoutFaults } from "./access";
import { withPage } from "./browser";
import { assertPrintsOn, fullestSheets, openSheet, overfullSheets, printFaults } from "./paper";
import { tour } from "./tour";

test("every screen is accessible at 1280 px in dark mode, and prints dark on white", () =>
  withPage(
    async (page) => {
      await addAxe(page);
      const faults: string[] = [];
      await tour(page, async (screen) => {
        const found = [
          ...(await page.evaluate(layoutFaults)),
          ...(await axeFaults(page, { contrast: true })),
          ...(await printFaults(page)),
        ];
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    },
    { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
  ));

test("each sheet fills one page of A4 or Letter, with room for words a third longer", () =>
  withPage(async (page) => {
    for (const [sheet, pages] of Object.entries(fullestSheets)) {
      await openSheet(page, `print/${sheet}`);
      assert.deepEqual(await page.evaluate(overfullSheets, 1 / 3), []);
      await assertPrintsOn(page, pages);
    }
  }));
