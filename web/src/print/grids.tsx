import { BothFaces } from "../art/penny";
import type { CoinSet } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { cellOf } from "../tenpenny/grid";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { Sheet, type SheetProps } from "./sheet";

export function PaperGrid({ set }: { set: CoinSet }) {
  return (
    <div class="paper-grid" style={{ "--columns": set.colors.length - 1 }}>
      {set.pairs.map((pair) => (
        <span key={pair} style={cellOf(set, pair)}>
          <BothFaces pair={pair} />
        </span>
      ))}
    </div>
  );
}

const gridsOnSheet = [1, 2, 3, 4, 5, 6];

export function Grids({ choices }: SheetProps) {
  const { latest: set, fault } = useAsk("page/coin-set", { colors: choices.colors });
  if (!set) return <Problem fault={fault} />;
  return (
    <Sheet title={t("print-grids-title")} choices={choices}>
      <p>{t("print-grids-help")}</p>
      <div class="grid-boxes">
        {gridsOnSheet.map((game) => (
          <section key={game}>
            <h3>{t("print-grids-game", { number: game })}</h3>
            <PaperGrid set={set} />
            <p>
              <span class="blank">{t("print-grids-turns")}</span>
              <span class="blank">{t("print-grids-missing")}</span>
            </p>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
