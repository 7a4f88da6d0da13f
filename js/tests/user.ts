// A user's program, which tests/package/check_npm.sh runs against the installed package.
import { load, type Money, TuppenceError, toNumber } from "tuppence";

function same<Value>(found: Value, expected: Value) {
  if (found !== expected) throw new Error(`got ${found}, expected ${expected}`);
}

function codeOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof TuppenceError) return error.code;
  }
}

const engine = await load();
same(engine.solveRow([5, 1, 5, 10]).margin, "9");
same(engine.solveRow(new BigInt64Array([2n ** 61n + 1n])).margin, "2305843009213693953");
same(engine.solveRow("6 9 20 8 2 7", { against: "greedy" }).margin, "14");
same(engine.solveRows(["1 2", "3 4"]).games.length, 2);
same(engine.solveRow(new Uint8Array([5, 1, 5, 10])).margin, "9");
const batch = engine.solveRows([[1, 9, 1], "1 9 1", ["1,500", "3"], [Number.NaN]], { loop: true });
same(
  batch.games.map((it) => `${it.input_line} ${"error" in it ? it.error.code : it.margin}`).join(),
  "1 9,2 9,3 ambiguous-number,4 number-inexact",
);
same(["-3", "0.35", "3341/560"].map(toNumber).join(), [-3, 0.35, 3341 / 560].join());
same(engine.solveTenpenny("RRRGGBOOY", { model: "even" }).expected, "3341/560");
same(engine.strategy("RRRGGBOOY").expected, "649/120");
same(engine.card("RRRGGBOOY").exceptions.length, 7);
same(engine.newTenpenny({ dealer: "even" }).model, "even");
same(engine.table(5).overall, "4929/1024");
same(engine.rule(5, { model: "even" }).loss, "109423/614400");
same(engine.hintRow([5, 1, 5, 10]).best.margin, "9");
same(engine.hintTenpenny("RRRGGBOOY").expected, "649/120");

const released: Money[] = ["us", "uk", "euro", "numbers"];
same(engine.coinSets().sets.find(({ name }) => name === released[1])?.sign, "£");

let row = engine.newRow({ coins: [5, 1, 5, 10] });
while (!row.finished)
  row = row.computer_to_move ? engine.playComputer(row) : engine.play(row, engine.hint(row).move);
same(row.totals.join(), "15,6");
same(engine.redo(engine.undo(row)).finished, true);
same(engine.review(engine.open(row.record)).par, "9");

let game = engine.newTenpenny({ seed: 1 });
while (!game.finished) game = engine.play(game, engine.hint(game).move);
same(game.end?.result, "proven");

const advice = engine.coach("RRRGGBOOY", { model: "even" });
same(engine.coach(engine.coach(advice, { found: "G/B" }), { step: "undo" }).expected, "3341/560");
same(engine.puzzle("row", 517, { answer: engine.puzzle("row", 517).solution }).right, true);

const refusals = [
  () => engine.solveRow([2 ** 53]),
  () => engine.play(row, 1),
  () => engine.hintRow([1, null as never]),
  () => engine.newRow({ coins: [[1, 2] as never] }),
  () => engine.solveRow(new ArrayBuffer(2) as never),
  () => engine.solveRows(new Uint8Array(2) as never),
  // @ts-expect-error: the types know the keys
  () => engine.solveRow([1], { lop: true }),
  // @ts-expect-error: and the sets of coins
  () => engine.newRow({ source: "pounds" }),
  () => engine.mark("nonsense", []),
].map(codeOf);
same(
  refusals.slice(0, 6).join(),
  "number-inexact,game-over,coin-unknown,coin-unknown,request-value,request-value",
);
same(refusals.includes(undefined), false);

const impatient = await load({ progress: () => false });
same(
  codeOf(() => impatient.table(7)),
  "cancelled",
);

export default "All is well.";
