// more-colors.js COMMAND: prints, for each number of colours, the two figures that the page shows.
import { execFileSync } from "node:child_process";

const rows = [3, 4, 5, 6, 7, 8].map((colors) => {
  const asked = ["tenpenny", "table", "--colors", String(colors), "--json"];
  const table = execFileSync(process.argv[2] ?? "", asked, { encoding: "utf8" });
  const { overall, worst } = JSON.parse(table);
  return { colors, overall, worst };
});
console.log(JSON.stringify(rows));
