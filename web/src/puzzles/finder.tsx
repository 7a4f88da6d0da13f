import { useState } from "preact/hooks";
import { realMoneys } from "../money/sets";
import { MoneyChoice } from "../row/fields";
import { go } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";
import { TypedField, useTyped } from "../ui/typed-field";
import { t } from "../words";
import { hasMoney, type PuzzleKind, type PuzzleName, puzzleAddress } from "./address";
import { KindChoice, LevelChoice, numberReader } from "./fields";
import { anyPuzzleNumber, type Level } from "./numbering";

type Wanted = Partial<Omit<PuzzleName, "number">>;

const lastWanted = stored<Wanted>("puzzle-finder", {});

/** Opens the puzzle that a printed sheet names or, with no number, any of its kind. */
export function PuzzleFinder({ start }: { start?: Partial<PuzzleName> }) {
  const { coins } = settings.use();
  const { number, ...asked } = start ?? {};
  const [chosen, setChosen] = useState({ ...lastWanted.get(), ...asked });
  const typed = useTyped(number ? `puzzle-typed/${number}` : "puzzle-typed", numberReader, number);
  const puzzle = { kind: "row" as PuzzleKind, level: 1, coins, ...chosen };
  const change = (part: Wanted) => {
    setChosen({ ...chosen, ...part });
    lastWanted.set({ ...chosen, ...part });
  };
  const goTo = (number: string) => go(puzzleAddress({ ...puzzle, number }));
  const open = () => (typed.text.trim() ? typed.submit(goTo) : goTo(anyPuzzleNumber()));
  return (
    <section class="card stack finder">
      <h2>{t("puzzles-find")}</h2>
      <Form onSubmit={open}>
        <KindChoice value={puzzle.kind} onChange={(kind) => change({ kind })} />
        <LevelChoice
          value={String(puzzle.level) as Level}
          onChange={(level) => change({ level: Number(level) })}
        />
        <TypedField
          typed={typed}
          label={t("puzzles-number")}
          placeholder={t("puzzles-any-number")}
          inputMode="numeric"
          onEnter={open}
        >
          <Button primary submit icon="search">
            {t("puzzles-open")}
          </Button>
        </TypedField>
        {hasMoney(puzzle) && (
          <MoneyChoice
            among={realMoneys}
            value={puzzle.coins}
            onChange={(coins) => change({ coins })}
          />
        )}
      </Form>
    </section>
  );
}
