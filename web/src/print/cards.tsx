// The card for one set of tops, or for every pattern that needs one.
import { cardPatterns } from "../answers/other-tops";
import { StrategyCard, WithCard } from "../tenpenny/card";
import { allLaidOut } from "../tenpenny/tops-entry";
import { t } from "../words";
import { Sheet, type SheetProps } from "./sheet";

export function Cards({ choices }: SheetProps) {
  const all = choices.tops === "all";
  const wanted = all ? cardPatterns.map(({ tops }) => tops) : [choices.tops].filter(allLaidOut);
  return (
    <>
      {wanted.map((tops) => (
        <WithCard key={tops} tops={tops}>
          {(card) => (
            <Sheet title={t("print-cards-title")} choices={choices}>
              <p>{t("print-cards-help")}</p>
              <StrategyCard card={card} />
            </Sheet>
          )}
        </WithCard>
      ))}
    </>
  );
}
