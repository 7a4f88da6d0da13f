// package.ts FOLDER: runs its user.js, and the npm package installed there, in a browser.
import assert from "node:assert/strict";
import { withBrowser } from "../browser";

const site = "http://localhost/";
const imports = { tuppence: "/node_modules/tuppence/tuppence.js" };
const body = `<script type="importmap">${JSON.stringify({ imports })}</script>`;

withBrowser(async (browser) => {
  const page = await browser.newPage();
  await page.route(`${site}**`, (route) => {
    const path = route.request().url().slice(site.length);
    const file = { path: `${process.argv[2]}/${path}` };
    return route.fulfill(path.endsWith(".js") ? file : { body, contentType: "text/html" });
  });
  await page.goto(site);
  assert.equal(await page.evaluate('import("/user.js").then((it) => it.default)'), "All is well.");
  await page.close();
});
