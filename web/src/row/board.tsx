// The coins on the table, in a line or a ring.
import type { ButtonHTMLAttributes, RefObject } from "preact";
import { Coin } from "../art/coin";
import type { RowCoins, RowEnding } from "../engine/protocol";
import { classNames } from "../ui/class-names";
import { moveWithArrows, useCoinFocus } from "../ui/focus";
import { useWidth } from "../ui/use-width";
import { t } from "../words";
import { layOut, type Point } from "./layout";
import { coinLabel, tag } from "./words";

interface Props extends RowCoins {
  loop: boolean;
  taken?: number[];
  /** The places that can be taken now. */
  legal?: number[];
  /** Shown above their coins. */
  values?: RowEnding[];
  starred?: number[];
  /** Tells the odd places from the even ones. */
  striped?: boolean;
  /** Shows faintly where the taken coins lay. */
  remembered?: boolean;
  turn?: number;
  onTake?: (place: number) => void;
  arranging?: Arranging;
}

interface ArrangedCoin {
  place: number;
  /** Where it is being dragged. */
  held?: Point;
  button: ButtonHTMLAttributes;
}

/** What the sandbox adds, where coins are picked and dragged instead of taken. */
export interface Arranging {
  frame: RefObject<HTMLFieldSetElement>;

  spot(index: number, points: Point[]): ArrangedCoin;
}

export function RowBoard({ arranging, ...props }: Props) {
  const { coins, coin_set: set, loop, taken = [], legal = [], starred = [] } = props;
  const playing = useCoinFocus<HTMLFieldSetElement>(`${props.turn} ${legal}`);
  const frame = arranging?.frame ?? playing;
  const width = useWidth(frame);
  const { size, height, points } = layOut(coins.length || 1, loop, width || 280);
  const track = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const toTake = (place: number) => ({
    "data-place": place,
    tabIndex: legal.includes(place) ? 0 : -1,
    "aria-disabled": !legal.includes(place),
    onClick: () => !taken.includes(place) && props.onTake?.(place),
  });
  return (
    <fieldset
      ref={frame}
      tabIndex={arranging && -1}
      class={classNames("row-board", { "sandbox-board": arranging, striped: props.striped })}
      style={{ height, "--size": `${size}px`, "--width": width }}
      aria-label={t(loop ? "row-board-loop" : "row-board", { count: coins.length })}
      onKeyDown={moveWithArrows}
    >
      <svg class="track" aria-hidden="true" stroke-width={size * 0.42}>
        {loop ? <polygon points={track} /> : <polyline points={track} />}
      </svg>
      {coins.map((value, index) => {
        const { place = index + 1, held, button } = arranging?.spot(index, points) ?? {};
        const { x, y, facing = 0 } = { ...points[place - 1], ...held };
        const gone = taken.includes(place);
        const worth = props.values?.find((choice) => choice.place === place);
        const star = starred.includes(place);
        return (
          <button
            type="button"
            key={index}
            class={classNames("spot", {
              playable: legal.includes(place),
              gone,
              empty: gone && !props.remembered,
              held,
              starred: star,
              low: Math.cos(facing) < -0.4,
            })}
            style={{ left: x, top: y, "--facing": `${facing}rad` }}
            aria-label={coinLabel({ place, value, set, gone, worth, star })}
            {...(button ?? toTake(place))}
          >
            {(!gone || props.remembered) && <Coin value={value} set={set} />}
            {worth && <span class={`tag ${worth.result}`}>{tag(worth)}</span>}
            <span class="place">{place}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
