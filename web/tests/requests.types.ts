// What tsc must refuse and know of the page's requests. It is checked, and never run.
import { ask } from "../src/engine/ask";
import type { RowOpening, RowPuzzle, TenpennyHint, TenpennyPuzzle } from "../src/engine/protocol";

const record = "";
const misspelt = { record, form_start: true };

// @ts-expect-error: a misspelt name
ask("page/shar", { record });
// @ts-expect-error: a misspelt key
ask("undo", { record, too: 2 });
// @ts-expect-error: the same, in a spread
ask("page/share", { ...misspelt });
// @ts-expect-error: a missing key
ask("play", { record });
// @ts-expect-error: a value of the wrong type
ask("new-row", { source: "pounds" });
// @ts-expect-error: the other game's reply
ask("puzzle", { game: "row", number: 1 }) satisfies Promise<TenpennyPuzzle>;

ask("puzzle", { game: "row", number: 1 }) satisfies Promise<RowPuzzle>;
ask("hint", { coins: [1, 2] }) satisfies Promise<RowOpening>;
ask("hint", { position: "RRRGGBOOY" }) satisfies Promise<TenpennyHint>;
