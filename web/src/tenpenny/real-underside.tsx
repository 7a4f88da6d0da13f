// Saying what is beneath a real coin, or correcting what was said.
import { useState } from "preact/hooks";
import { type Board, type Color, type Fault, pairOf } from "../engine/protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/problem";
import { faceNames, t } from "../words";
import type { CoachMove } from "./coach";
import { ColorPicker } from "./color-picker";

interface Props {
  board: Board;
  number: number;
  onSaid: (change: CoachMove) => Promise<void>;
  onClose: () => void;
}

export function AskUnderside({ board, number, onSaid, onClose }: Props) {
  const [refused, setRefused] = useState<{ under: Color; fault: Fault }>();
  const { top = "R", under: before } = board.coins[number - 1] ?? {};
  const say = (under: string) =>
    onSaid(before ? { meant: `${number} ${under}` } : { found: `${number} ${under}` }).then(
      onClose,
    );
  const question = t("real-coins-under", { number });
  return (
    <Dialog title={question} onClose={onClose}>
      <ColorPicker
        label={question}
        colors={board.set.colors.filter((color) => color !== top)}
        onPick={(under) => say(under).catch((fault) => setRefused({ under, fault }))}
      />
      {before && (
        <div class="buttons">
          <Button onClick={() => say("none")}>{t("real-coins-not-turned")}</Button>
        </div>
      )}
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
