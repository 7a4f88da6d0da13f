// The first question, for the inventor's own tops.
import type { Card } from "../engine/protocol";
import { PaperPennies } from "../print/coins";
import { useStepState } from "../puzzles/exercise";
import { StrategyCard } from "../tenpenny/card";
import { inventorsLayout } from "../tenpenny/example";
import { anyColor, preciseTurns } from "../tenpenny/words";
import { Button } from "../ui/button";
import { sentences, t } from "../words";
import { Chances } from "./chances";
import { CoinsToTurn } from "./coins-to-turn";
import { Exactly } from "./figures";

export function BestPlay({ card }: { card: Card }) {
  const [turned, setTurned] = useStepState("turned", [] as number[]);
  const turns = preciseTurns(card.expected);
  return (
    <>
      <p class="answer">{t("answers-best", { colors: anyColor(card.first), turns })}</p>
      <p>{sentences(t("answers-bobs-way"), t("answers-lost-picture"))}</p>
      <CoinsToTurn
        layout={inventorsLayout}
        prompt={t("answers-best-try")}
        byCard
        value={turned}
        onChange={setTurned}
      >
        <Button icon="again" onClick={() => setTurned([])}>
          {t("answers-turn-back")}
        </Button>
      </CoinsToTurn>
      <div class="printed-only">
        <PaperPennies coins={card.tops.map((top) => ({ top }))} />
      </div>
      <StrategyCard card={card} />
      <h3>{t("answers-why")}</h3>
      <p>{t("answers-best-why")}</p>
      <p>{t("answers-best-exceptions", { alone: preciseTurns(card.lines_alone), turns })}</p>
      <h3>{t("answers-chances")}</h3>
      <Chances card={card} />
      <Exactly even={[card.expected, card.lines_alone, ...card.chances]} />
    </>
  );
}
