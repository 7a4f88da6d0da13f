// Follows a game played with real coins: the player says what each turn finds.
import { useState } from "preact/hooks";
import { Confetti } from "../art/confetti";
import { BothFaces } from "../art/penny";
import { type Board, type Coaching, type Color, type Fault, pairOf } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { addRecent, keptGame, type RecentGame } from "../play/kept";
import { RecentScreen } from "../play/recent-screen";
import { go, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { useStored } from "../shell/storage";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useArrivalFocus } from "../ui/focus";
import { Problem } from "../ui/problem";
import { TurnLine, useReadAloud } from "../ui/spoken";
import { Title } from "../ui/title";
import { faceNames, sentences, t } from "../words";
import { type CoachMove, coach } from "./coach";
import { ColorPicker } from "./color-picker";
import { TurnPicture, turnReason } from "./hint";
import { Notes } from "./notes";
import { CoachModel, RealTops } from "./real-tops";
import { PennyTable } from "./table";
import { anyColor, colorsToTurn, reasoning } from "./words";

interface Asking {
  board: Board;
  number: number;
  onFound: (change: CoachMove) => Promise<void>;
  onClose: () => void;
}

function AskUnderside({ board, number, onFound, onClose }: Asking) {
  const [refused, setRefused] = useState<{ under: Color; fault: Fault }>();
  const { top = "R" } = board.coins[number - 1] ?? {};
  const found = (under: Color) =>
    onFound({ found: `${number} ${under}` }).then(onClose, (fault) => setRefused({ under, fault }));
  const question = t("real-coins-under", { number });
  const others = board.set.colors.filter((color) => color !== top);
  return (
    <Dialog title={question} onClose={onClose}>
      <ColorPicker label={question} colors={others} onPick={found} />
      <div class="refusal">
        {refused && (
          <Problem
            fault={refused.fault}
            lead={t("real-coins-cannot-hide", { number, ...faceNames(pairOf(top, refused.under)) })}
          />
        )}
      </div>
    </Dialog>
  );
}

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
  const { notes, model } = game.use();
  const [turning, setTurning] = useState<number>();
  const [fault, setFault] = useState<Fault>();
  const [coached, setCoached] = useStored<boolean>("real-coins-coached", true);
  // Another tab may have answered for this coin.
  const asking = turning && !board.coins[turning - 1]?.under ? turning : undefined;
  const suggesting = coached && !board.proven;
  const act = async (change: CoachMove) => game.change((await coach(game.get(), change)).kept);
  const step = (step: "undo" | "redo") => act({ step }).then(() => setFault(undefined), setFault);
  // Turns that were made stay with the tops that they were made from.
  const changeTops = () => {
    const typed = board.coins.map((coin) => coin.top).join(" ");
    const colors = board.set.colors.length;
    const entering = { typed, notes, model, colors, stage: "begun" } as const;
    if (advice.history.length > 1) go(addRecent("real-coins", entering));
    else game.change({ ...entering, positions: [] });
  };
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
            canTurn={() => !board.proven}
            starred={suggesting ? colorsToTurn(advice) : []}
            onTurn={setTurning}
          />
        </div>
        <div class="tools">
          <Button icon="undo" unavailable={!advice.can_undo} onClick={() => step("undo")}>
            {t("play-undo")}
          </Button>
          <Button icon="redo" unavailable={!advice.can_redo} onClick={() => step("redo")}>
            {t("play-redo")}
          </Button>
          <Button icon="hint" pressed={coached} onClick={() => setCoached(!coached)}>
            {t("play-hint-none")}
          </Button>
          <Button icon="plus" onClick={newGame}>
            {t("play-new-game")}
          </Button>
        </div>
        <Problem fault={fault} />
        {board.proven && !asking && <Proven board={board} />}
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
          onFound={act}
          onClose={() => setTurning(undefined)}
        />
      )}
    </div>
  );
}

function RealGame({ name }: { name: string }) {
  const kept = keptGame(name).use();
  const begun = kept.positions.length > 0;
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
