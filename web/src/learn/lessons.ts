import type { Game } from "../engine/protocol";
import { games } from "../puzzles/address";
import { settings } from "../shell/settings";
import { answerLessons } from "./answers";
import type { Lesson } from "./lesson";
import { lessonCoins } from "./row/coins";
import { firstLessons } from "./row/first-lessons";
import { fusionLesson } from "./row/fusion";
import { oddLoopsLesson } from "./row/odd-loops";
import { tenpennyLessons } from "./tenpenny-lessons";

function rowLessons() {
  const rows = lessonCoins(settings.get().coins);
  return [...firstLessons(rows), fusionLesson(rows), oddLoopsLesson(rows)];
}

/** In the order in which to take them. */
export const lessonsOf = (game: Game): Lesson[] =>
  game === "row" ? rowLessons() : [...tenpennyLessons(), ...answerLessons()];

export const lessonNamed = (name: string) =>
  games
    .flatMap((game) => lessonsOf(game).map((lesson) => ({ ...lesson, game })))
    .find((lesson) => lesson.name === name);
