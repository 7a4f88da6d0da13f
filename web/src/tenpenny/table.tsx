// The pennies on the table. A turned one flips over to show both of its colours.
import { BothFaces, Penny } from "../art/penny";
import { type Color, pairOf, type TableCoin, type Turn } from "../engine/protocol";
import { classNames } from "../ui/class-names";
import { moveWithArrows, useCoinFocus } from "../ui/focus";
import { about, t } from "../words";
import { pennyLabel } from "./words";

interface Props {
  /** One without a top has yet to be entered. */
  coins: Partial<TableCoin>[];
  /** Whether the coin with this number can be turned now. */
  canTurn?: (number: number) => boolean;
  /** Whether every coin can be tapped, turned or not. */
  anyCoin?: boolean;
  /** Shown above the unturned coins of their colours. */
  values?: Turn[];
  starred?: Color[];
  /** The coins that were turned in play, where others are shown as well. */
  turned?: number[];
  /** The coin whose top is being asked for. */
  current?: number;
  /** The coins that a refusal points to. */
  blamed?: number[];
  onTurn?: (number: number) => void;
}

export function PennyTable(props: Props) {
  const { coins, canTurn, values, starred = [], turned, current, onTurn } = props;
  const playable = coins.map(
    (coin, index) => props.anyCoin || (!coin.under && canTurn?.(index + 1)),
  );
  const frame = useCoinFocus<HTMLFieldSetElement>(playable.join());
  return (
    <fieldset
      ref={frame}
      class={classNames("penny-table centred", { crowded: coins.length > 10 })}
      aria-label={t("tenpenny-table", { count: coins.length })}
      onKeyDown={moveWithArrows}
    >
      {coins.map(({ top, under }, index) => {
        const number = index + 1;
        const worth = under ? undefined : values?.find((turn) => turn.color === top)?.expected;
        const star = !under && starred.some((color) => color === top);
        const classes = {
          playable: playable[index],
          turned: under,
          starred: star,
          current: number === current,
          blamed: props.blamed?.includes(number),
        };
        return (
          <button
            type="button"
            key={number}
            class={classNames("spot", { ...classes, needed: turned?.includes(number) })}
            tabIndex={playable[index] ? 0 : -1}
            aria-disabled={!playable[index]}
            aria-label={pennyLabel({ number, top, under, worth, star })}
            onClick={() => playable[index] && onTurn?.(number)}
          >
            <span class="flip">
              <Penny color={top} />
              {top && under && <BothFaces pair={pairOf(top, under)} />}
            </span>
            {worth && <span class="tag">{about(worth)}</span>}
            <span class="place">{number}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
