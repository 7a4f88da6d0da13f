import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/icons";
import { ask } from "../engine/ask";
import { randomSeed } from "../engine/seeds";
import { defaultMoney, realMoneys } from "../money/sets";
import { EmbeddedGame } from "../play/embedded";
import { type Place, redirect } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { Button, LinkButton } from "../ui/button";
import { Rules } from "../ui/rules";
import { Title } from "../ui/title";
import { t } from "../words";
import { games, type PuzzleName, puzzleAddress } from "./address";
import { PuzzleFinder } from "./finder";
import { anyPuzzleNumber, isPuzzleNumber, type Level, levels, numberAfter } from "./numbering";
import { solvedPuzzles } from "./solved";
import { PuzzleView } from "./view";

function Solving(puzzle: PuzzleName) {
  const address = puzzleAddress(puzzle);
  const answer = stored(`${address}/answer`, "");
  const keep = (picked: string, right: boolean) => {
    answer.set(picked);
    if (right) solvedPuzzles.update((solved) => [...new Set([...solved, address])]);
  };
  const next = puzzleAddress({ ...puzzle, number: numberAfter(puzzle.number) });
  return (
    <>
      <PuzzleView {...puzzle} answer={answer.use()} onAnswer={keep}>
        <div class="buttons">
          {puzzle.game === "row" && (
            <LinkButton to={puzzleAddress(puzzle, "play")} icon="play">
              {t("puzzles-play-out")}
            </LinkButton>
          )}
          <Button icon="again" onClick={answer.forget}>
            {t("learn-again")}
          </Button>
        </div>
      </PuzzleView>
      <div class="buttons lesson-buttons">
        <LinkButton to="learn" icon="back">
          {t("puzzles-all")}
        </LinkButton>
        <LinkButton primary to={next} icon="next">
          {t("puzzles-next")}
        </LinkButton>
      </div>
    </>
  );
}

function PlayingOut(puzzle: PuzzleName) {
  const address = puzzleAddress(puzzle);
  const deal = async () => {
    const { level, number } = puzzle;
    const keys = { level, number, coins: puzzle.coins };
    const { coins, loop, coin_set } = await ask("puzzle", { game: "row", ...keys });
    return ask("new-row", { coins, loop, source: coin_set, seed: randomSeed() });
  };
  const next = puzzleAddress({ ...puzzle, number: numberAfter(puzzle.number) });
  return (
    <>
      <EmbeddedGame name={`${address}/game`} start={deal} />
      <div class="buttons lesson-buttons">
        <LinkButton to={address} icon="back">
          {t("learn-back")}
        </LinkButton>
        <LinkButton primary to={next} icon="next">
          {t("puzzles-next")}
        </LinkButton>
      </div>
    </>
  );
}

function Puzzle({ playing, ...puzzle }: PuzzleName & { playing: boolean }) {
  const title = t("puzzles-title", {
    game: t(`sections-${puzzle.game}`),
    level: t(`puzzles-levels-${String(puzzle.level) as Level}`),
    number: puzzle.number,
  });
  const solved = solvedPuzzles.use().includes(puzzleAddress(puzzle));
  return (
    <div class="stack">
      <div class="heading">
        <Title text={title} />
        <p class={solved ? "solved" : "solved not-yet"}>
          <Icon name="tick" />
          <span class="unseen">{t("puzzles-solved")}</span>
        </p>
      </div>
      {playing ? <PlayingOut {...puzzle} /> : <Solving {...puzzle} />}
      <Rules game={puzzle.game} />
    </div>
  );
}

function AnyPuzzle(kind: Pick<PuzzleName, "game" | "level">) {
  useLayoutEffect(() => {
    redirect(puzzleAddress({ ...kind, number: anyPuzzleNumber(), coins: settings.get().coins }));
  }, []);
  return null;
}

function NoSuchPuzzle({ start }: { start: Partial<PuzzleName> }) {
  return (
    <div class="stack">
      <Title text={t("puzzles-all")} unseen />
      <p class="problem" role="alert">
        {t("puzzles-bad-address")}
      </p>
      <PuzzleFinder start={start} />
    </div>
  );
}

export function PuzzleScreen({ path, query }: Place) {
  const [name = "row", rank = "1", digits, part] = path.map((step) => step.toLowerCase());
  const game = games.find((it) => it === name);
  const level = Number(levels.find((it) => it === rank));
  const coins = realMoneys.find((it) => it === (query.get("coins")?.toLowerCase() ?? defaultMoney));
  if (game && level && digits === undefined) return <AnyPuzzle game={game} level={level} />;
  const number = digits && isPuzzleNumber(digits) ? String(BigInt(digits)) : "";
  const playing = part === "play" && game === "row";
  if (game && level && number && coins && (playing || !part))
    return <Puzzle {...{ game, level, number, coins, playing }} />;
  return <NoSuchPuzzle start={{ game: game ?? "row", level: level || 1, number }} />;
}
