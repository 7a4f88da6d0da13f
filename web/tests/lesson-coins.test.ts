// What each Row lesson says about its coins is true, by the engine, in every set.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "../../js/src/wasm";
import type { RowExplanation, RowOpening } from "../src/engine/protocol";
import { bigCoin, type LaidCoins, lessonCoins } from "../src/learn/row/coins";
import { kindOf, realMoneys } from "../src/money/sets";

for (const set of realMoneys)
  test(`the lessons make their points in ${set} coins`, async () => {
    const exchange = await startEngine(readFileSync("build/web/engine.wasm"));
    const ask = (keys: object) => JSON.parse(exchange(JSON.stringify(keys)));
    const facts = ({ coins, loop, set }: LaidCoins): RowOpening =>
      ask({ ask: "hint", coins, loop, source: set });
    const fusion = ({ coins, loop }: LaidCoins): RowExplanation =>
      ask({ ask: "solve-row", coins, loop, explain: true }).explanation;
    const results = (coins: LaidCoins) => facts(coins).endings.map(({ result }) => result);
    const { lostLoop, ...rows } = lessonCoins(set);

    for (const [name, row] of Object.entries(rows)) {
      const { coin_set, coins } = facts(row);
      assert.ok(coin_set === set && coins.every((value) => kindOf(value, set)), name);
    }
    for (const trap of [rows.greedy, rows.fusionMove, rows.fusionGame, rows.fusionAlone]) {
      const { coins } = facts(trap);
      const leftIsBigger = Number(coins[0]) > Number(coins.at(-1));
      assert.deepEqual(results(trap), leftIsBigger ? ["loss", "win"] : ["win", "loss"]);
    }

    assert.equal(facts(rows.parity).places.richer, "even");
    const { places, best, coins } = facts(rows.beatingParity);
    assert.deepEqual([places.richer, best.end, coins.at(-1)], ["even", "right", bigCoin(set)]);
    assert.ok(Number(best.by) > Number(places.by));
    assert.deepEqual(results(rows.oddRow), ["loss", "loss"]);
    const cuts = results(rows.loop);
    assert.deepEqual([cuts[0], cuts[2], cuts[3]], ["win", "loss", "loss"]);

    assert.deepEqual(fusion(rows.peak).valley, [facts(rows.peak).best.margin]);
    assert.deepEqual(results(rows.peak), ["loss", "loss"]);
    assert.equal(fusion(rows.fusionMove).take, "right");
    const { steps, margin, shares } = fusion(rows.fusionMargin);
    const options = new Set([margin, shares[0], facts(rows.fusionMargin).places.by]);
    assert.deepEqual([steps.length, options.size], [1, 3]);
    assert.ok(Number(shares[1]) > 0 && Number(margin) > 0);
    assert.equal(fusion(rows.fusionGame).steps.length, 2);

    assert.equal(facts(rows.evenLoop).best.result, "win");
    assert.deepEqual(results({ ...rows.oddLoop, loop: false }), ["loss", "loss"]);
    const cut = facts(rows.oddLoop);
    assert.ok(cut.best.result === "win" && Number(cut.reason.rest) > 0);
    assert.ok(fusion(rows.oddLoop).steps.length > 0);
    const lost = facts(lostLoop);
    assert.deepEqual([lost.coins.length, lost.best.mine, lost.best.theirs], [15, "4", "5"]);
  });
