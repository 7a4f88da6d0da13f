import { useState } from "preact/hooks";
import { realMoneys } from "../money/sets";
import { go } from "../shell/route";
import { settings } from "../shell/settings";
import { Button } from "../ui/button";
import { Choice, Form } from "../ui/fields";
import { optionsOf, t } from "../words";
import { games, hasMoney, type PuzzleName, puzzleAddress } from "./address";
import { type Level, levels, readPuzzleNumber } from "./numbering";

/** Opens the puzzle that a printed sheet names. */
export function PuzzleFinder({ start }: { start?: Partial<PuzzleName> }) {
  const { coins } = settings.use();
  const [chosen, setChosen] = useState(start);
  const [refused, setRefused] = useState(false);
  const puzzle: PuzzleName = { game: "row", level: 1, number: "", coins, ...chosen };
  const change = (part: Partial<PuzzleName>) => setChosen({ ...chosen, ...part });
  const open = () => {
    const number = readPuzzleNumber(puzzle.number);
    setRefused(!number);
    if (number) go(puzzleAddress({ ...puzzle, number }));
  };
  return (
    <section class="card stack finder">
      <h2>{t("puzzles-find")}</h2>
      <Form onSubmit={open}>
        <Choice
          label={t("puzzles-game")}
          options={optionsOf(games, (game) => t(`sections-${game}`))}
          value={puzzle.game}
          onChange={(game) => change({ game })}
        />
        <Choice
          label={t("puzzles-level")}
          options={optionsOf(levels, (level) => t(`puzzles-levels-${level}`))}
          value={String(puzzle.level) as Level}
          onChange={(level) => change({ level: Number(level) })}
        />
        <div class="typed-number">
          <label class="text-box">
            {t("puzzles-number")}
            <input
              inputMode="numeric"
              enterkeyhint="go"
              autocomplete="off"
              value={puzzle.number}
              onInput={(event) => change({ number: event.currentTarget.value })}
            />
          </label>
          <Button primary submit icon="search">
            {t("puzzles-open")}
          </Button>
        </div>
        {refused && (
          <p class="problem" role="alert">
            {t("puzzles-bad-number")}
          </p>
        )}
        {hasMoney(puzzle) && (
          <Choice
            label={t("row-options-source")}
            options={optionsOf(realMoneys, (coins) => t(`row-options-sources-${coins}`))}
            value={puzzle.coins}
            onChange={(coins) => change({ coins })}
          />
        )}
      </Form>
    </section>
  );
}
