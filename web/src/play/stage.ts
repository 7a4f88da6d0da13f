// How far a kept game has got, which decides whether it is offered back.
import type { RowView, View } from "../engine/protocol";
import { settings } from "../shell/settings";
import type { KeptGame } from "./kept";

export const placesOf = (view: RowView) => view.moves.map((move) => move.place).join(" ");

/** The sum for the coin that was taken last, if one was asked. */
export const latestSum = (view: RowView, { sums }: KeptGame) =>
  sums.filter((sum) => sum.places === placesOf(view)).at(-1);

export function stageOf(view: View, kept: KeptGame): KeptGame["stage"] {
  const practice = view.game === "row" && (kept.practice || settings.get().practice);
  const owesSum = practice && latestSum(view, kept)?.done === false;
  if (view.finished && !owesSum) return "over";
  return view.move_count > 0 || view.hints || kept.stage !== "untouched" ? "begun" : "untouched";
}
