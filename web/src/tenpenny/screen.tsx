import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { TenpennyView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import type { KeptGame } from "../play/kept";
import { MatchScreen } from "../play/recent-screen";
import { keepDealt, startGame } from "../play/start";
import type { Match } from "../play/use-match";
import { go, type Place } from "../shell/route";
import { Rules } from "../ui/rules";
import { Title } from "../ui/title";
import { t } from "../words";
import { firstTenpennySetup } from "./builder";
import { TenpennyGame } from "./game";
import { TenpennyOptions } from "./options";

/** One for the player to guess, like the last in other ways. */
async function another(last: KeptGame | undefined) {
  const view = await ask("open", { record: last?.record ?? "" }).catch(() => undefined);
  const { colors, dealer } = view?.game === "tenpenny" ? view.setup : firstTenpennySetup;
  const setup = { colors, dealer: dealer === "human" ? undefined : dealer, seed: randomSeed() };
  return keepDealt(await ask("new-tenpenny", setup));
}

function OwnGame({ match }: { match: Match<TenpennyView> }) {
  const [choosing, setChoosing] = useState(false);
  const onOptions = () => setChoosing(true);
  const onNew =
    match.view.setup.dealer === "human" ? onOptions : () => another(match.kept).then(go);
  return (
    <>
      <Title text={t("sections-tenpenny")} unseen />
      <TenpennyGame match={match} screen={{ onNew, onOptions }} />
      <a class="aside" href="#real-coins">
        {t("real-coins-invitation")}
      </a>
      <Rules game="tenpenny" />
      {choosing && (
        <TenpennyOptions
          setup={match.view.setup}
          onDealt={startGame}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

export function TenpennyScreen({ path }: Place) {
  return <MatchScreen kind="tenpenny" path={path} another={another} Own={OwnGame} />;
}
