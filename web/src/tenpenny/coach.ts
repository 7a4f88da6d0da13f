// The engine's coach, in terms of what a game with real coins keeps.
import { ask } from "../engine/ask";
import type { Coaching } from "../engine/protocol";
import type { KeptGame } from "../play/kept";
import { colorRange } from "./options";

export type CoachMove = { step: "undo" | "redo" } | { found: string } | { meant: string };

export const coachModels = ({ colors }: KeptGame) =>
  (["toss", "even"] as const).filter((model) => colors <= colorRange(model).most);

interface Coached {
  advice: Coaching;
  kept: Partial<KeptGame>;
}

export async function coach(game: KeptGame, change?: CoachMove): Promise<Coached> {
  const undoesCorrection = change && "step" in change && game.uncorrected.length > 0;
  if (undoesCorrection) return coach({ ...game, positions: game.uncorrected, undone: [] });
  const { positions, undone } = game;
  const model = coachModels(game).find((it) => it === game.model) ?? "toss";
  const soFar = { history: [...positions, ...undone], undone: undone.length, model };
  const corrects = change && "meant" in change;
  const advice = corrects
    ? await ask("page/correct", { ...soFar, ...change })
    : { ...(await ask("coach", { ...soFar, ...change })), dropped: [] };
  const standing = advice.history.length - advice.undone;
  const kept: Partial<KeptGame> = {
    positions: advice.history.slice(0, standing),
    undone: advice.history.slice(standing),
    uncorrected: corrects && advice.board.position !== positions.at(-1) ? positions : [],
    dropped: advice.dropped,
    changingTops: false,
    stage: advice.board.proven ? "over" : "begun",
  };
  return { advice, kept };
}
