// The card for one set of tops, or for every pattern that needs one.
import { cardPatterns } from "../answers/figures";
import { ask } from "../engine/ask";
import { useReply } from "../engine/use-reply";
import { StrategyCard } from "../tenpenny/card";
import { allLaidOut } from "../tenpenny/tops-entry";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { Sheet, type SheetProps } from "./sheet";

export function Cards({ choices }: SheetProps) {
  const { tops } = choices;
  const wanted = tops === "all" ? cardPatterns.map((it) => it.tops) : [tops].filter(allLaidOut);
  const { latest, fault } = useReply(tops, () =>
    Promise.all(wanted.map((position) => ask("card", { position }))),
  );
  if (!latest) return <Problem fault={fault} lead={t("real-coins-impossible")} />;
  return latest.map((card) => (
    <Sheet key={card.tops.join()} title={t("print-cards-title")} choices={choices}>
      <p>{t("print-cards-help")}</p>
      <StrategyCard card={card} />
    </Sheet>
  ));
}
