// What would keep someone from using a screen.
import axe from "axe-core";
import type { Page } from "playwright-core";

/** Runs in the page. Describing what passes would take longer than the checks. */
async function violations(contrast: boolean) {
  const found = await (window as unknown as { axe: typeof axe }).axe.run({
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    // layoutFaults asks for larger targets than axe does.
    rules: { "color-contrast": { enabled: contrast }, "target-size": { enabled: false } },
    resultTypes: ["violations"],
    selectors: false,
    preload: false,
  });
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

export const addAxe = (page: Page) => page.addInitScript(axe.source);

/** After addAxe. Checking contrast is most of the work. */
export const axeFaults = (page: Page, { contrast }: { contrast: boolean }) =>
  page.evaluate(violations, contrast);

/** Runs in the page. */
export function layoutFaults() {
  const faults: string[] = [];
  for (const frame of document.querySelectorAll("html, dialog")) {
    if (frame.scrollWidth > frame.clientWidth) faults.push(`${frame.tagName} scrolls sideways`);
  }
  for (const control of document.querySelectorAll("a, button, input, select, textarea, summary")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.9)
      faults.push(`small target: ${control.outerHTML.slice(0, 90)}`);
  }
  return faults;
}
