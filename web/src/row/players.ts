import type { Character } from "../art/faces";
import type { Player, RowView } from "../engine/protocol";
import { t } from "../words";

export type Seat = ReturnType<typeof seatOf>;

export function seatOf({ setup }: RowView, player: Player) {
  const twoPeople = setup.opponent === "human";
  const isOpponent = player === (setup.computer_starts && !twoPeople ? 0 : 1);
  const face: Character = isOpponent ? setup.opponent : "you";
  const you = !isOpponent && !twoPeople;
  const name = you ? t("row-you") : t(`row-characters-${face}`);
  return { player, face, name, you, computer: isOpponent && !twoPeople };
}
