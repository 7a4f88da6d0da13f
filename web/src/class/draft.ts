// Work that is being put together lives in the builder's address.
import type { Draft } from "../engine/protocol";
import { randomId } from "../engine/seeds";
import { realMoneys } from "../money/sets";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";

/** The address of the draft that was last changed and has not been handed out. */
export const unfinishedDraft = stored("class/draft", "");

/** Opens the builder, filled in. Whatever is left out comes from the teacher's own settings. */
export function setWorkAddress({ tasks = [], ...rest }: Partial<Draft>) {
  const query = new URLSearchParams();
  // Text comes first, since an address loses any full stop at its end.
  for (const [key, value] of Object.entries(rest)) query.set(key, String(value));
  for (const task of tasks) query.append("task", task);
  return `class/new?${query}`;
}

export function draftOf(query: URLSearchParams): Draft {
  const coins = realMoneys.find((set) => set === query.get("coins"));
  return {
    title: query.get("title") ?? "",
    coins: coins ?? settings.get().coins,
    language: query.get("language") ?? "",
    adding: query.get("adding") === "true",
    hints: query.get("hints") !== "false",
    seed: query.get("seed")?.match(/^\d{1,15}$/)?.[0] ?? randomId(),
    tasks: query.getAll("task"),
  };
}
