import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/icons";
import { ask } from "../engine/ask";
import { randomSeed } from "../engine/seeds";
import { defaultMoney, realMoneys } from "../money/sets";
import { EmbeddedGame } from "../play/embedded";
import { keptGame } from "../play/kept";
import { solvedPuzzles } from "../shell/achieved";
import { go, type Place, redirect } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { BottomBar } from "../ui/bottom-bar";
import { Button, LinkButton } from "../ui/button";
import { Alert } from "../ui/problem";
import { Rules } from "../ui/rules";
import { Title } from "../ui/title";
import { t } from "../words";
import { gameOf, kinds, type PuzzleName, puzzleAddress, puzzleTitle } from "./address";
import { PuzzleFinder } from "./finder";
import { anyPuzzleNumber, isPuzzleNumber, levels, numberAfter } from "./numbering";
import { todaysPuzzle } from "./today";
import { askPuzzle, PuzzleView } from "./view";

const gameName = (puzzle: PuzzleName) => `${puzzleAddress(puzzle)}/game`;

function Solving(puzzle: PuzzleName) {
  const address = puzzleAddress(puzzle);
  const answer = stored(`${address}/answer`, "");
  const keep = (picked: string, right: boolean) => {
    answer.set(picked);
    if (right) solvedPuzzles.add(address);
  };
  const playOut = () => {
    const game = keptGame(gameName(puzzle));
    if (game.get().stage === "over") game.forget();
    go(puzzleAddress(puzzle, "play"));
  };
  return (
    <PuzzleView {...puzzle} answer={answer.use()} onAnswer={keep}>
      <div class="buttons">
        {puzzle.kind === "row" && (
          <Button icon="play" onClick={playOut}>
            {t("puzzles-play-out")}
          </Button>
        )}
        <Button icon="again" onClick={answer.forget}>
          {t("learn-again")}
        </Button>
      </div>
    </PuzzleView>
  );
}

function PlayingOut(puzzle: PuzzleName) {
  const deal = async () => {
    const { coins, loop, coin_set } = await askPuzzle({ ...puzzle, kind: "row" });
    return ask("new-row", { coins, loop, source: coin_set, seed: randomSeed() });
  };
  return (
    <>
      <EmbeddedGame name={gameName(puzzle)} start={deal} />
      <div class="buttons">
        <Button icon="again" onClick={keptGame(gameName(puzzle)).forget}>
          {t("learn-again")}
        </Button>
      </div>
    </>
  );
}

function Puzzle({ playing, ...puzzle }: PuzzleName & { playing: boolean }) {
  const next = puzzleAddress({ ...puzzle, number: numberAfter(puzzle.number) });
  const solved = solvedPuzzles.use().includes(puzzleAddress(puzzle));
  const todays =
    puzzleAddress(puzzle) === puzzleAddress({ ...todaysPuzzle(), coins: puzzle.coins });
  return (
    <div class="stack">
      <div class="heading">
        <div>
          <Title text={todays ? t("puzzles-today") : puzzleTitle(puzzle)} />
          {todays && <p class="note">{puzzleTitle(puzzle)}</p>}
        </div>
        <p class={solved ? "solved" : "solved not-yet"}>
          <Icon name="tick" />
          <span class="unseen">{t("puzzles-solved")}</span>
        </p>
      </div>
      {playing ? <PlayingOut {...puzzle} /> : <Solving {...puzzle} />}
      <BottomBar>
        <LinkButton to={playing ? puzzleAddress(puzzle) : "learn"} icon="back">
          {t(playing ? "learn-back" : "puzzles-all")}
        </LinkButton>
        <LinkButton primary={solved} to={next} icon="next">
          {t("puzzles-next")}
        </LinkButton>
      </BottomBar>
      <Rules game={gameOf(puzzle.kind)} />
    </div>
  );
}

/** Goes on to a puzzle's own address, so that it stays the same after a reload. */
function Opening(puzzle: PuzzleName) {
  useLayoutEffect(() => redirect(puzzleAddress(puzzle)), []);
  return null;
}

function NoSuchPuzzle({ start }: { start: Partial<PuzzleName> }) {
  return (
    <div class="stack">
      <Title text={t("puzzles-all")} unseen />
      <Alert>{t("puzzles-bad-address")}</Alert>
      <PuzzleFinder start={start} />
    </div>
  );
}

export function PuzzleScreen({ path, query }: Place) {
  const [name = "row", rank = "1", digits, part] = path.map((step) => step.toLowerCase());
  if (name === "today" && path.length === 1) return <Opening {...todaysPuzzle()} />;
  const kind = kinds.find((it) => it === name);
  const level = Number(levels.find((it) => it === rank));
  const coins = realMoneys.find((it) => it === (query.get("coins")?.toLowerCase() ?? defaultMoney));
  if (kind && level && digits === undefined)
    return <Opening {...{ kind, level }} number={anyPuzzleNumber()} coins={settings.get().coins} />;
  const number = digits && isPuzzleNumber(digits) ? String(BigInt(digits)) : "";
  const playing = part === "play" && kind === "row";
  if (kind && level && number && coins && (playing || !part))
    return <Puzzle {...{ kind, level, number, coins, playing }} />;
  return <NoSuchPuzzle start={{ kind: kind ?? "row", level: level || 1, number }} />;
}
