// Sample pupils, who do set work through the engine, and reading what the class screens put out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import { PNG } from "pngjs";
import { startEngine } from "../../js/src/wasm";
import type { Draft, Pupil, RowView, TenpennyView, Work } from "../src/engine/protocol";
import { address, press } from "./browser";

export async function classroom() {
  const exchange = await startEngine(readFileSync("build/web/engine.wasm"));
  function ask<Reply>(ask: string, keys: object): Reply {
    const reply = exchange(JSON.stringify({ ask, ...keys }));
    assert.doesNotMatch(reply, /^\{"error"/);
    return JSON.parse(reply);
  }
  const hinted = (keys: object) => ask<{ move: number | string }>("hint", keys).move;
  type Note = (step: object) => void;

  function playRow(record: string, careful: boolean, note: Note) {
    let view = ask<RowView>("open", { record });
    while (!view.finished) {
      const { record, computer_to_move, mover } = view;
      if (computer_to_move) view = ask("play-computer", { record });
      else view = ask("play", { record, move: careful ? hinted({ record }) : view.legal[0] });
      const sum = Number(view.totals[mover]) + (careful ? 0 : 10);
      note({ record: view.record, sum: computer_to_move ? null : sum });
    }
  }

  function playTenpenny(record: string, careful: boolean, pick: number, note: Note) {
    let view = ask<TenpennyView>("open", { record });
    while (!view.finished) {
      const { board, legal, record } = view;
      const best = careful || board.proven;
      const move = best ? hinted({ position: board.position }) : legal[pick % legal.length];
      view = ask("play", { record, move });
    }
    note({ record: view.record });
  }

  /** A careful pupil gets everything right. The other kind takes the left end, and adds 10. */
  function handIn(work: Work, id: number, name: string, careful: boolean) {
    let { hand_in } = ask<Pupil>("page/hand-in", { work: work.code, pupil: id, name });
    for (const [index, task] of work.tasks.entries()) {
      const note: Note = (step) => {
        const keys = { work: work.code, hand_in, task: index + 1, ...step };
        hand_in = ask<Pupil>("page/hand-in", keys).hand_in;
      };
      if (task.kind === "lesson") {
        note({ asked: 1, right: Number(careful), finished: true });
      } else if (task.kind === "puzzle") {
        const { game, level, number } = task;
        const keys = { game, level, number, ...(game === "row" && { coins: work.coins }) };
        const { solution } = ask<{ solution: number | string }>("puzzle", keys);
        const guesses = game === "row" ? [1, [4, 6, 7][level - 1]] : ["R/G", "R/B"];
        note({ answer: careful ? solution : guesses.find((guess) => guess !== solution) });
      } else if (task.game === "row") {
        playRow(task.task, careful, note);
      } else {
        playTenpenny(task.task, careful, id, note);
      }
    }
    return hand_in;
  }

  return {
    handIn,
    deal: (game: string, keys: object) => ask<RowView>(`new-${game}`, keys).record,
    setWork: (draft: Partial<Draft>) => ask<Work>("page/set-work", draft),
    openWork: (work: string) => ask<Work>("page/work", { work }),
  };
}

/** As a camera would: from the pixels of the whole screen. */
export async function scanQr(page: Page) {
  await page.locator(".qr").scrollIntoViewIfNeeded();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const found = jsQR(new Uint8ClampedArray(data), width, height);
  assert.ok(found, "no QR code could be read");
  return found.data;
}

export interface SavedFile {
  name: string;
  text: string;
}

export async function saved(page: Page, button: string): Promise<SavedFile> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export const dropFiles = (page: Page, files: SavedFile[]) =>
  page.locator(".inbox").evaluate((inbox, files) => {
    const dataTransfer = new DataTransfer();
    for (const { name, text } of files) dataTransfer.items.add(new File([text], name));
    inbox.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

export async function paste(page: Page, text: string) {
  await page.getByLabel("Or paste codes").fill(text);
  await press(page, "Read the codes");
}

export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name }).first().click();

export async function beginAs(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
}

export async function openResults(page: Page, work: Work) {
  await page.goto(address("class"));
  await paste(page, work.code);
  await page.getByRole("heading", { name: "Add hand-ins" }).waitFor();
}
