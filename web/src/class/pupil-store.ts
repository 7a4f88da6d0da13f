// What a pupil's browser keeps. Several pupils may take turns at one, each with a hand-in of their
// own, which is brought up to date at every move.
import { ask } from "../engine/ask";
import type { Pupil, TaskProgress, Work } from "../engine/protocol";
import { randomId } from "../engine/seeds";
import { stored, storedNames } from "../shell/storage";

/** The work that was open last, for the way back to it. */
export const lastWork = stored("work/last", { address: "", title: "" });

/** The id of the pupil who is at work; "" between pupils. */
export const currentPupil = (work: Work) => stored(`work/${work.id}/current`, "");

const pupilsOf = (work: Work) => `work/${work.id}/pupil/`;

export const keptPupil = (work: Work, id: string) =>
  stored(pupilsOf(work) + id, { name: "", hand_in: "" });

export const pupilsHere = (work: Work) =>
  storedNames(pupilsOf(work)).map((name) => {
    const id = name.slice(pupilsOf(work).length);
    return { id, ...keptPupil(work, id).get() };
  });

/** Where a lesson or a game keeps its own state, such as notes. */
export const taskScope = (work: Work, pupil: Pupil, number: number) =>
  `work/${work.id}/task/${pupil.id}/${number}`;

const keep = (work: Work, { id, name, hand_in }: Pupil) =>
  keptPupil(work, id).set({ name, hand_in });

export async function begin(work: Work, name: string) {
  const pupil = await ask("page/hand-in", { work: work.code, pupil: randomId(), name });
  // A second tap, or another tab, may have got there first.
  if (currentPupil(work).get()) return;
  keep(work, pupil);
  currentPupil(work).set(pupil.id);
}

let queue: Promise<unknown> = Promise.resolve();

type Amendment = { name: string } | ({ task: number } & TaskProgress);

/** Changes are made one at a time, each to what is kept at that moment. */
export function note(work: Work, id: string, change: Amendment) {
  const slot = keptPupil(work, id);
  const attempt = async (): Promise<void> => {
    const { hand_in } = slot.get();
    if (!hand_in) return;
    const pupil = await ask("page/hand-in", { work: work.code, hand_in, ...change });
    return slot.get().hand_in === hand_in ? keep(work, pupil) : attempt();
  };
  const done = queue.then(attempt);
  queue = done.catch(() => {});
  return done;
}
