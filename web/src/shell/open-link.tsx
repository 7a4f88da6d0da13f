import { useLayoutEffect } from "preact/hooks";
import { useAsk } from "../engine/use-reply";
import { asksForPractice, receiveGame } from "../play/start";
import { t } from "../words";
import { BadAddress } from "./bad-address";
import { type Place, redirect } from "./route";

/** Opens the game in the address. A link that is refused changes nothing. */
export function OpenLink({ path: [record = ""] }: Place) {
  const { reply: view, fault } = useAsk("open", { record });
  useLayoutEffect(() => {
    if (view) redirect(receiveGame(view, asksForPractice(location.hash)));
  }, [view]);
  return fault ? <BadAddress why={t("share-bad-link")} fault={fault} /> : null;
}
