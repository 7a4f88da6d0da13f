// The coins on the table, in a line or a ring.
import { Coin } from "../art/coin";
import type { Money, RowEnding } from "../engine/protocol";
import { classNames } from "../ui/class-names";
import { moveWithArrows, useCoinFocus } from "../ui/focus";
import { useWidth } from "../ui/use-width";
import { t } from "../words";
import { layOut } from "./layout";
import { coinLabel, tag } from "./words";

interface Props {
  coins: string[];
  coin_set: Money;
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
}

/** The groove that joins the coins. */
export function Track(props: { points: { x: number; y: number }[]; size: number; loop: boolean }) {
  const { points, size, loop } = props;
  const track = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <svg class="track" aria-hidden="true" stroke-width={size * 0.42}>
      {loop ? <polygon points={track} /> : <polyline points={track} />}
    </svg>
  );
}

export function RowBoard(props: Props) {
  const { coins, coin_set: set, loop, taken = [], legal = [], starred = [] } = props;
  const frame = useCoinFocus<HTMLFieldSetElement>(`${props.turn} ${legal}`);
  const width = useWidth(frame);
  const { size, height, points } = layOut(coins.length, loop, width || 280);
  return (
    <fieldset
      ref={frame}
      class={classNames("row-board", { striped: props.striped })}
      style={{ height, "--size": `${size}px`, "--width": width }}
      aria-label={t(loop ? "row-board-loop" : "row-board", { count: coins.length })}
      onKeyDown={moveWithArrows}
    >
      <Track points={points} size={size} loop={loop} />
      {coins.map((value, index) => {
        const place = index + 1;
        const { x, y, facing = 0 } = points[index] ?? {};
        const gone = taken.includes(place);
        const playable = legal.includes(place);
        const worth = props.values?.find((choice) => choice.place === place);
        const star = starred.includes(place);
        return (
          <button
            type="button"
            key={place}
            data-place={place}
            class={classNames("spot", {
              playable,
              gone,
              empty: gone && !props.remembered,
              starred: star,
              low: Math.cos(facing) < -0.4,
            })}
            style={{ left: x, top: y, "--facing": `${facing}rad` }}
            tabIndex={playable ? 0 : -1}
            aria-disabled={!playable}
            aria-label={coinLabel({ place, value, set, gone, worth, star })}
            onClick={() => !gone && props.onTake?.(place)}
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
