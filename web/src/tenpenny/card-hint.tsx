// A hint's picture in the card's terms, and a way to the card itself.
import { useState } from "preact/hooks";
import { Sticker } from "../art/penny";
import { type Board, type CardAdvice, pairOf } from "../engine/protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { colorName, t } from "../words";
import { Exception, StrategyCard, WithCard } from "./card";
import { Pentagon } from "./pentagon";

/** What each line counted, as far as the one that decided. */
function Counts({ advice: { measures, left, counts, line } }: { advice: CardAdvice }) {
  const [running = []] = left;
  return (
    <table class="figures card-counts">
      <tr>
        <td />
        {running.map((color) => (
          <th key={color} scope="col" aria-label={colorName(color)}>
            <Sticker color={color} />
          </th>
        ))}
      </tr>
      {measures.slice(0, line || undefined).map((measure, at) => (
        <tr key={measure}>
          <th scope="row">
            {t(`card-count-${measure === "fewest" || measure === "most" ? "unturned" : measure}`)}
          </th>
          {running.map((color) => (
            <td key={color} class={left[at + 1]?.includes(color) ? "best" : undefined}>
              {left[at]?.includes(color) && counts[at]?.[color]}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function CardPicture({ advice, board }: { advice: CardAdvice; board: Board }) {
  const { reason, colors } = advice;
  const [reading, setReading] = useState(false);
  const seen = board.coins.flatMap(({ top, under }) => (under ? [pairOf(top, under)] : []));
  return (
    <>
      {(reason === "line" || reason === "tie") && <Counts advice={advice} />}
      {reason === "exception" && colors.map((turn) => <Exception key={turn} {...{ seen, turn }} />)}
      {advice.among_suspects && <Pentagon board={board} show="suspects" starred={colors} />}
      <Button icon="book" onClick={() => setReading(true)}>
        {t("card-show")}
      </Button>
      {reading && (
        <Dialog title={t("tenpenny-options-dealers-even")} onClose={() => setReading(false)}>
          <WithCard tops={board.coins.map(({ top }) => top).join(" ")}>
            {(card) => <StrategyCard card={card} />}
          </WithCard>
        </Dialog>
      )}
    </>
  );
}
