// Copying the tops of real coins into the page. Each is kept as it is entered.
import { useState } from "preact/hooks";
import type { Color, Fault } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { keptGame } from "../play/kept";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { TurnLine } from "../ui/spoken";
import { t } from "../words";
import { firstTenpennySetup } from "./builder";
import { coach } from "./coach";
import { ColorPicker } from "./color-picker";
import { ColorCount } from "./options";
import { PennyTable } from "./table";

export function RealTops({ name }: { name: string }) {
  const game = keptGame(name);
  const kept = game.use();
  const colors = kept.colors || firstTenpennySetup.colors;
  const tops = kept.typed.split(" ").filter(Boolean) as Color[];
  const [correcting, setCorrecting] = useState<number>();
  const [refused, setRefused] = useState<{ tops: string; fault: Fault }>();
  const set = useAsk("page/coin-set", { colors }).latest;
  if (!set) return null;

  // With fewer colours, the tops that do not fit wait out of sight.
  const shown = tops.slice(0, set.on_table);
  const full = shown.length === set.on_table;
  const number = correcting && correcting <= shown.length ? correcting : shown.length + 1;
  const waiting = number <= set.on_table;
  const change = (next: Color[]) => {
    game.change({ typed: next.join(" "), stage: "begun" });
    setCorrecting(undefined);
  };
  const enter = (color: Color) =>
    waiting && change([...tops.slice(0, number - 1), color, ...tops.slice(number)]);
  const position = shown.join(" ");
  const start = () =>
    coach({ positions: [position], undone: [] }).then(
      ({ kept }) => game.change(kept),
      (fault) => setRefused({ tops: position, fault }),
    );
  return (
    <div class="stack prose">
      <ColorCount value={colors} onChange={(colors) => game.change({ colors })} />
      <div class="felt felt-tenpenny real-tops">
        <TurnLine text={waiting ? t("real-coins-top", { number }) : t("real-coins-check")} />
        <PennyTable
          coins={Array.from({ length: set.on_table }, (_, index) => ({ top: shown[index] }))}
          canTurn={(other) => other <= shown.length}
          current={number}
          onTurn={setCorrecting}
        />
      </div>
      <ColorPicker label={t("real-coins-next-top")} colors={set.colors} repeats onPick={enter} />
      <div class="buttons">
        <Button
          icon="undo"
          repeats
          unavailable={shown.length === 0}
          onClick={() => change(shown.slice(0, -1))}
        >
          {t("real-coins-take-back")}
        </Button>
        <Button primary={full} icon="play" unavailable={!full} onClick={start}>
          {t("real-coins-start")}
        </Button>
      </div>
      {refused?.tops === position && (
        <Problem fault={refused.fault} lead={t("real-coins-impossible")} />
      )}
      <p class="note">{t("real-coins-introduction")}</p>
    </div>
  );
}
