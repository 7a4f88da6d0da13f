import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { isHosted } from "../class/links";
import { QrCode } from "../class/qr";
import { useAsk } from "../engine/use-reply";
import { savePageAt } from "../shell/handout";
import { linkTo } from "../shell/route";
import { settings } from "../shell/settings";
import { Button } from "../ui/button";
import { Copyable } from "../ui/copyable";
import { Dialog } from "../ui/dialog";
import { Choice, Switch } from "../ui/fields";
import { optionsOf, t } from "../words";
import { helpUsed } from "./result";
import type { Match } from "./use-match";

/** A link only works for others if the page is on a site. A saved page always does. */
export function WaysToShare(props: RenderableProps<{ address: string; file: string }>) {
  const { address, file, children } = props;
  return (
    <div class="stack">
      {isHosted() && <QrCode of="game" text={linkTo(address)} />}
      {isHosted() && <Copyable key={address} kind="link" text={linkTo(address)} />}
      {children}
      <Button icon="share" onClick={() => savePageAt(address, `tuppence-${file}.html`)}>
        {t("share-save")}
      </Button>
    </div>
  );
}

export function ShareDialog({ match, onClose }: { match: Match; onClose: () => void }) {
  const { view, kept } = match;
  const [from, setFrom] = useState<"now" | "start">("now");
  const [handingBack, setHandingBack] = useState(false);
  const [practice, setPractice] = useState(kept.practice || settings.get().practice);
  const fresh = useAsk("page/share", { record: view.record }).reply;
  const opening = useAsk("page/share", { record: view.record, from_start: true }).reply;
  if (!fresh || !opening) return null;

  // A finished game can only be somebody's own work, so it always owns up.
  const ownsUp = view.finished || handingBack;
  const { record } = from === "start" ? opening : ownsUp ? view : fresh;
  const helped = from === "now" && helpUsed(view).length > 0;
  const canPractise = view.game === "row" && (from === "start" || !view.finished);
  const address = `game=${record}${canPractise && practice ? "&practice" : ""}`;
  return (
    <Dialog title={t("share-title")} onClose={onClose}>
      <div class="stack">
        <Choice
          label={t("share-what")}
          options={optionsOf(["now", "start"], (option) => t(`share-from-${option}`))}
          value={from}
          onChange={setFrom}
        />
        {helped && !view.finished && (
          <Switch label={t("share-handing-back")} value={handingBack} onChange={setHandingBack} />
        )}
        {helped && <p class="note">{t(ownsUp ? "share-owns-up" : "share-clean")}</p>}
        {canPractise && (
          <Switch label={t("share-practice")} value={practice} onChange={setPractice} />
        )}
        <WaysToShare address={address} file={view.game}>
          <Copyable key={record} kind="code" text={record} />
        </WaysToShare>
      </div>
    </Dialog>
  );
}
