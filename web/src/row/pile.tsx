import { useLayoutEffect, useRef } from "preact/hooks";
import { Coin } from "../art/coin";
import { Face } from "../art/faces";
import type { Money, RowMove, RowView } from "../engine/protocol";
import { amount, t } from "../words";
import type { Seat } from "./players";

function slideFromTable(coin: HTMLElement, place: number) {
  const spot = coin.closest(".felt")?.querySelector(`[data-place="${place}"]`);
  if (!spot || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const from = spot.getBoundingClientRect();
  const to = coin.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  coin.animate({ transform: [start, "none"] }, { duration: 550, easing: "ease-in-out" });
}

function PiledCoin({ move, set, fresh }: { move: RowMove; set: Money; fresh: boolean }) {
  const coin = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (fresh && coin.current) slideFromTable(coin.current, move.place);
  }, []);
  return (
    <li ref={coin}>
      <Coin value={move.value} set={set} />
      <span class="unseen">{amount(move.value, set)}</span>
    </li>
  );
}

interface Props {
  view: RowView;
  seat: Seat;
  active: boolean;
  /** Whether the total is left for the player to work out. */
  hidden: boolean;
}

export function Pile({ view, seat, active, hidden }: Props) {
  const set = view.coin_set;
  const settled = useRef(false);
  useLayoutEffect(() => {
    settled.current = true;
  }, []);
  return (
    <section
      class={active ? "pile to-move" : "pile"}
      aria-label={t(seat.you ? "row-pile-you" : "row-pile", seat)}
    >
      <Face of={seat.face} />
      <p class="name">{seat.name}</p>
      <p class="total">{hidden ? t("row-hidden-total") : amount(view.totals[seat.player], set)}</p>
      <ul>
        {view.moves
          .filter((move) => move.player === seat.player)
          .map((move) => (
            <PiledCoin key={move.place} move={move} set={set} fresh={settled.current} />
          ))}
      </ul>
    </section>
  );
}
