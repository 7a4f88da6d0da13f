// Follows a game played with real coins: the player says what each turn finds.
import { useLayoutEffect, useState } from "preact/hooks";
import { Confetti } from "../art/confetti";
import { BothFaces } from "../art/penny";
import type { Board, Coaching, Fault } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { addRecent, keptGame, type RecentGame } from "../play/kept";
import { RecentScreen } from "../play/recent-screen";
import { StepButton } from "../play/toolbar";
import { go, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { useStored } from "../shell/storage";
import { Button } from "../ui/button";
import { useArrivalFocus } from "../ui/focus";
import { Alert, Problem } from "../ui/problem";
import { TurnLine, useReadAloud } from "../ui/spoken";
import { Title } from "../ui/title";
import { allOf, sentences, t } from "../words";
import { type CoachMove, coach } from "./coach";
import { TurnPicture, turnReason } from "./hint";
import { Notes } from "./notes";
import { CoachModel, RealTops } from "./real-tops";
import { AskUnderside } from "./real-underside";
import { PennyTable } from "./table";
import { anyColor, colorsToTurn, reasoning } from "./words";

const newGame = () => go("real-coins/new");

function Proven({ board }: { board: Board }) {
  const headline = t("tenpenny-headline-proven", { count: board.seen.length });
  const [missing] = board.candidates;
  useReadAloud(headline);
  return (
    <>
      <Confetti />
      <section class="card result centred">
        {missing && <BothFaces pair={missing} />}
        <div ref={useArrivalFocus<HTMLDivElement>()} tabIndex={-1}>
          <h2>{headline}</h2>
          <p>{reasoning(board)}</p>
        </div>
        <Button primary icon="play" onClick={newGame}>
          {t("play-play-another")}
        </Button>
      </section>
    </>
  );
}

function Following({ name, advice }: { name: string; advice: Coaching }) {
  const { board } = advice;
  const game = keptGame(name);
  const { notes, dropped, uncorrected } = game.use();
  const [asking, setAsking] = useState<number>();
  const [blamed, setBlamed] = useState<number[]>();
  const [fault, setFault] = useState<Fault>();
  const [coached, setCoached] = useStored<boolean>("real-coins-coached", true);
  // The answer may have come from another tab.
  useLayoutEffect(() => {
    setAsking(undefined);
    setBlamed(undefined);
  }, [board.position]);
  const suggesting = coached && !board.proven;
  const act = async (change: CoachMove) => game.change((await coach(game.get(), change)).kept);
  const say = (change: CoachMove) =>
    act(change).catch((fault: Fault) => {
      setBlamed(fault.coins);
      throw fault;
    });
  const step = (step: "undo" | "redo") => act({ step }).then(() => setFault(undefined), setFault);
  const steps = { ...advice, can_undo: advice.can_undo || uncorrected.length > 0 };
  const changeTops = () =>
    game.change({
      typed: board.coins.map((coin) => coin.top).join(" "),
      colors: board.set.colors.length,
      ...(board.seen.length > 0 ? { changingTops: true } : { positions: [] }),
      stage: "begun",
    });
  const prompt = coached
    ? t("real-coins-turn-suggested", { colors: anyColor(colorsToTurn(advice)) })
    : t("real-coins-turn");
  const soFar = t("tenpenny-turns-so-far", { count: board.seen.length });
  return (
    <div class="table-and-notes">
      <div class="stack">
        <div class="felt felt-tenpenny">
          <TurnLine text={board.proven ? "" : sentences(prompt, soFar)} />
          <PennyTable
            coins={board.coins}
            starred={suggesting ? colorsToTurn(advice) : []}
            anyCoin
            blamed={blamed}
            onTurn={setAsking}
          />
        </div>
        <div class="tools">
          <StepButton way="undo" of={steps} onStep={step} />
          <StepButton way="redo" of={steps} onStep={step} />
          <Button icon="hint" pressed={coached} onClick={() => setCoached(!coached)}>
            {t("play-hint-none")}
          </Button>
          <Button icon="plus" onClick={newGame}>
            {t("play-new-game")}
          </Button>
        </div>
        <Problem fault={fault} />
        {dropped.length > 0 && (
          <Alert cause={dropped.join()}>
            {t("real-coins-dropped", { coins: allOf(dropped.map(String)) })}
          </Alert>
        )}
        {board.proven && !asking && <Proven board={board} />}
        {board.seen.length > 0 && <p class="note centred">{t("real-coins-correct")}</p>}
      </div>
      <div class="stack">
        {suggesting && (
          <section class="card stack hint">
            <p>{turnReason(advice)}</p>
            <TurnPicture advice={advice} />
          </section>
        )}
        <Notes
          board={board}
          marks={{ crossed: notes, automatic: settings.use().autoMark }}
          helps
          onChange={(notes) => game.change({ notes })}
        />
        <CoachModel name={name} />
        <Button icon="back" onClick={changeTops}>
          {t("real-coins-change-tops")}
        </Button>
      </div>
      {asking && (
        <AskUnderside
          board={board}
          number={asking}
          onSaid={say}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}

function RealGame({ name }: { name: string }) {
  const kept = keptGame(name).use();
  const begun = kept.positions.length > 0 && !kept.changingTops;
  const history = begun ? JSON.stringify([kept.positions, kept.undone, kept.model]) : undefined;
  const { latest, fault } = useReply(history, () => coach(kept));
  return (
    <div class="stack">
      <Title text={t("real-coins-title")} />
      {latest && <Following name={name} advice={latest.advice} />}
      {(!begun || fault) && <RealTops name={name} />}
      <Problem fault={fault} />
    </div>
  );
}

const another = async (last: RecentGame | undefined) =>
  addRecent("real-coins", { colors: last?.colors ?? 0, model: last?.model ?? "toss" });

export function RealCoinsScreen({ path }: Place) {
  return (
    <RecentScreen kind="real-coins" path={path} another={another}>
      {(name) => <RealGame name={name} />}
    </RecentScreen>
  );
}
