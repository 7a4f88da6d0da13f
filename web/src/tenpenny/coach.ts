// The engine's coach, in terms of what a game with real coins keeps.
import { ask } from "../engine/ask";
import type { KeptGame } from "../play/kept";
import { colorRange } from "./options";

export type CoachMove = { step: "undo" | "redo" } | { found: string } | { meant: string };

export const coachModels = ({ colors }: KeptGame) =>
  (["toss", "even"] as const).filter((model) => colors <= colorRange(model).most);

export async function coach(game: KeptGame, change?: CoachMove) {
  const { positions, undone } = game;
  const model = coachModels(game).find((it) => it === game.model) ?? "toss";
  const soFar = { history: [...positions, ...undone], undone: undone.length, model };
  const advice =
    change && "meant" in change
      ? await ask("page/correct", { ...soFar, ...change })
      : { ...(await ask("coach", { ...soFar, ...change })), dropped: [] };
  const standing = advice.history.length - advice.undone;
  const kept: Partial<KeptGame> = {
    positions: advice.history.slice(0, standing),
    undone: advice.history.slice(standing),
    dropped: advice.dropped,
    changingTops: false,
    stage: advice.board.proven ? "over" : "begun",
  };
  return { advice, kept };
}
