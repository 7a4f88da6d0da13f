import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { RowView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { dealStage, stageOfGame, useStage } from "../path/game";
import { PathButton } from "../path/parts";
import { firstGames } from "../path/stages";
import { Goal } from "../play/goal";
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
import { PlayAFriend } from "./friend";
import { RowGame } from "./game";
import { MarginGoal } from "./goal";
import { offeredCount, RowOptions } from "./options";

/** A game like the last, in the player's own money. The very first is on the path. */
async function another(last: KeptGame | undefined) {
  const view = await ask("open", { record: last?.record ?? "" }).catch(() => undefined);
  if (!last || view?.game !== "row") return dealStage(firstGames.row);
  const stage = stageOfGame(last, view);
  if (stage) return dealStage(stage);
  const source = view.setup.source === "numbers" ? "numbers" : settings.get().coins;
  const count = offeredCount(view.setup);
  const dealt = await ask("new-row", { ...view.setup, source, count, seed: randomSeed() });
  return keepDealt(dealt, { practice: last.practice });
}

function OwnGame({ match }: { match: Match<RowView> }) {
  const { view, kept } = match;
  const practice = settings.use().practice || kept.practice;
  const [choosing, setChoosing] = useState(false);
  const stage = useStage(match);
  const setPractice = (practice: boolean) => {
    settings.change({ practice });
    if (kept.practice) match.keep({ practice });
  };
  const screen = {
    onNew: () => another(kept).then(go),
    onOptions: () => setChoosing(true),
    stage,
    more: <Switch label={t("row-options-practice")} value={practice} onChange={setPractice} />,
  };
  return (
    <>
      <Title text={t("sections-row")} unseen />
      {stage && (
        <Goal link={stage.link}>
          {stage.goal === "margin" ? <MarginGoal view={view} /> : t("row-goal-win")}
        </Goal>
      )}
      <RowGame match={match} practice={practice} screen={screen} goal={stage?.goal} />
      <div class="buttons">
        <PathButton game="row" />
        <PlayAFriend practice={kept.practice} />
      </div>
      <Rules game="row" />
      {choosing && (
        <RowOptions
          setup={view.setup}
          typed={kept.typed || asTyped(view.coins, view.coin_set)}
          onDealt={(dealt, typed) => startGame(dealt, { typed, practice: kept.practice })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

export function RowScreen({ path }: Place) {
  return <MatchScreen kind="row" path={path} another={another} Own={OwnGame} />;
}
