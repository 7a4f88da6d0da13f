import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { RowView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import type { KeptGame } from "../play/kept";
import { MatchScreen } from "../play/recent-screen";
import { keepDealt, startGame } from "../play/start";
import type { Match } from "../play/use-match";
import { go, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { Switch } from "../ui/fields";
import { Rules } from "../ui/rules";
import { Title } from "../ui/title";
import { asTyped, t } from "../words";
import { RowGame } from "./game";
import { dealRung, Ladder, noteClimb, rungOf } from "./ladder";
import { ReadingNotes } from "./notes";
import { offeredCount, RowOptions } from "./options";

/** A game like the last, in the player's own money. The very first is on the ladder. */
async function another(last: KeptGame | undefined) {
  const view = await ask("open", { record: last?.record ?? "" }).catch(() => undefined);
  if (view?.game !== "row") return dealRung("random");
  const rung = last?.ladder && rungOf(view);
  if (rung) return dealRung(rung);
  const source = view.setup.source === "numbers" ? "numbers" : settings.get().coins;
  const count = offeredCount(view.setup);
  return keepDealt(await ask("new-row", { ...view.setup, source, count, seed: randomSeed() }));
}

function OwnGame({ match }: { match: Match<RowView> }) {
  const { view, kept } = match;
  const practice = settings.use().practice || kept.practice;
  const [choosing, setChoosing] = useState(false);
  useLayoutEffect(() => {
    if (kept.ladder) noteClimb(view);
  }, [view]);
  const setPractice = (practice: boolean) => {
    settings.change({ practice });
    if (kept.practice) match.keep({ practice });
  };
  const screen = {
    onNew: () => another(kept).then(go),
    onOptions: () => setChoosing(true),
    more: <Switch label={t("row-options-practice")} value={practice} onChange={setPractice} />,
  };
  return (
    <>
      <Title text={t("sections-row")} unseen />
      <RowGame match={match} practice={practice} screen={screen} />
      <ReadingNotes view={view} />
      <Ladder current={kept.ladder ? rungOf(view) : undefined} />
      <Rules game="row" />
      {choosing && (
        <RowOptions
          setup={view.setup}
          typed={kept.typed || asTyped(view.coins, view.coin_set)}
          onDealt={(dealt, typed) => startGame(dealt, { typed })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

export function RowScreen({ path }: Place) {
  return <MatchScreen kind="row" path={path} another={another} Own={OwnGame} />;
}
