// What the user has finished or solved.
import { stored } from "./storage";

function storedSet(name: string) {
  const { use, update } = stored<string[]>(name, []);
  return { use, add: (...items: string[]) => update((now) => [...new Set([...now, ...items])]) };
}

export const finishedLessons = storedSet("lessons");
export const solvedChallenges = storedSet("solved-challenges");
/** By their addresses. */
export const solvedPuzzles = storedSet("solved-puzzles");
