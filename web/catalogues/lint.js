// The build's checks, and those for missing or unused messages. Run it from web/.
import { readdirSync, readFileSync } from "node:fs";
import { buildCatalogues, stopOn } from "./build.js";
import { unusedMessages } from "./check.js";

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => `src/${name}`);
const code = ["bundle.js", ...sources].map((file) => readFileSync(file, "utf8")).join("\n");
const { english, missing } = buildCatalogues();
stopOn([...missing, ...unusedMessages(english, code)]);
