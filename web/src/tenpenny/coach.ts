// The engine's coach, in terms of what a game with real coins keeps.
import { ask } from "../engine/ask";
import type { KeptGame } from "../play/kept";

export type CoachMove = { step: "undo" | "redo" } | { found: string };

export async function coach(
  { positions, undone }: Pick<KeptGame, "positions" | "undone">,
  change?: CoachMove,
) {
  const history = [...positions, ...undone];
  const advice = await ask("coach", { history, undone: undone.length, ...change });
  const standing = advice.history.length - advice.undone;
  const kept: Partial<KeptGame> = {
    positions: advice.history.slice(0, standing),
    undone: advice.history.slice(standing),
    stage: advice.board.proven ? "over" : "begun",
  };
  return { advice, kept };
}
