// Copying the tops of real coins into the page. Each is kept as it is entered.
import { useState } from "preact/hooks";
import type { Color, Fault } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { keptGame } from "../play/kept";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { firstTenpennySetup } from "./builder";
import { coach, coachModels } from "./coach";
import { ColorCount, DealerChoice } from "./options";
import { TopsEntry } from "./tops-entry";

export function CoachModel({ name }: { name: string }) {
  const game = keptGame(name);
  const kept = game.use();
  const among = coachModels(kept);
  if (among.length < 2) return null;
  return (
    <DealerChoice among={among} value={kept.model} onChange={(model) => game.change({ model })} />
  );
}

export function RealTops({ name }: { name: string }) {
  const game = keptGame(name);
  const kept = game.use();
  const colors = kept.colors || firstTenpennySetup.colors;
  const tops = kept.typed.split(" ").filter(Boolean) as Color[];
  const [refused, setRefused] = useState<{ tops: string; fault: Fault }>();
  const set = useAsk("page/coin-set", { colors }).latest;
  if (!set) return null;

  const full = tops.length >= set.on_table;
  const position = tops.slice(0, set.on_table).join(" ");
  const change = (next: Color[]) => game.change({ typed: next.join(" "), stage: "begun" });
  const start = () =>
    (kept.changingTops
      ? coach(kept, { meant: position })
      : coach({ ...kept, positions: [position], undone: [] })
    ).then(
      ({ kept }) => game.change(kept),
      (fault) => setRefused({ tops: position, fault }),
    );
  const fault = refused?.tops === position ? refused.fault : undefined;
  return (
    <div class="stack prose">
      {kept.changingTops ? (
        <p class="note">{t("real-coins-turns-kept")}</p>
      ) : (
        <ColorCount value={colors} onChange={(colors) => game.change({ colors })} />
      )}
      <TopsEntry set={set} value={tops} blamed={fault?.coins} onChange={change}>
        <Button primary={full} icon="play" unavailable={!full} onClick={start}>
          {t("real-coins-start")}
        </Button>
      </TopsEntry>
      <Problem fault={fault} lead={t("real-coins-impossible")} />
      <CoachModel name={name} />
    </div>
  );
}
