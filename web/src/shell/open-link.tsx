import { useLayoutEffect } from "preact/hooks";
import { useAsk } from "../engine/use-reply";
import { asksForPractice, receiveGame } from "../play/start";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { Home } from "./home";
import { type Place, redirect } from "./route";

/** Opens the game in the address. A link that is refused changes nothing. */
export function OpenLink({ path: [record = ""] }: Place) {
  const { reply: view, fault } = useAsk("open", { record });
  useLayoutEffect(() => {
    if (view) redirect(receiveGame(view, asksForPractice(location.hash)));
  }, [view]);
  if (!fault) return null;
  return (
    <>
      <Problem fault={fault} lead={t("share-bad-link")} />
      <Home />
    </>
  );
}
