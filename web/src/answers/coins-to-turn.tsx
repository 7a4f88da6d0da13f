import type { ComponentChildren } from "preact";
import { useAsk } from "../engine/use-reply";
import { positionOf } from "../tenpenny/example";
import { PennyTable } from "../tenpenny/table";
import { colorsToTurn, foundAt, reasoning, whyTurn } from "../tenpenny/words";
import type { Chosen } from "../ui/fields";
import { TurnLine } from "../ui/spoken";
import { sentences, t } from "../words";

/** Its value is the numbers of the turned coins. */
interface Props extends Chosen<number[]> {
  layout: string;
  /** What is said before the first turn. */
  prompt: string;
  /** Whether the card's choice is starred and explained. */
  byCard?: boolean;
  children: ComponentChildren;
}

export function CoinsToTurn({ layout, prompt, byCard, value: turned, onChange, children }: Props) {
  const advice = useAsk("hint", { position: positionOf(layout, turned), model: "even" }).latest;
  if (!advice) return null;
  const { board } = advice;
  const count = board.seen.length;
  const news = board.proven
    ? sentences(t("tenpenny-headline-proven", { count }), reasoning(board))
    : sentences(foundAt(board, turned.at(-1) ?? 0), byCard && whyTurn(advice));
  return (
    <div class="felt felt-tenpenny coins-to-turn unprinted">
      <PennyTable
        coins={board.coins}
        canTurn={() => !board.proven}
        starred={byCard ? colorsToTurn(advice) : []}
        onTurn={(number) => onChange([...turned, number])}
      />
      <TurnLine text={count > 0 ? news : prompt} silent={count === 0} />
      {children}
    </div>
  );
}
