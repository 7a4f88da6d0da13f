import { ask } from "../engine/ask";
import { randomSeed } from "../engine/seeds";
import { startGame } from "../play/start";
import { settings } from "../shell/settings";
import { Button } from "../ui/button";
import { t } from "../words";

export function PlayAFriend({ practice = false }: { practice?: boolean }) {
  const deal = { opponent: "human", count: 8, source: settings.use().coins } as const;
  const start = async () =>
    startGame(await ask("new-row", { ...deal, seed: randomSeed() }), { practice });
  return (
    <Button icon="people" onClick={start}>
      {t("play-friend")}
    </Button>
  );
}
