// Every coin of the set, in a staircase: a line for each colour, a column for each partner.
import { Icon } from "../art/icons";
import { BothFaces } from "../art/penny";
import { type Board, type CoinSet, facesOf, type Pair } from "../engine/protocol";
import { moveWithArrows } from "../ui/focus";
import { pairWords, t } from "../words";

type CellMark = "open" | "seen" | "crossed" | "ruledOut" | "missing";

/** What the guesser has seen and, if they ask for it, what follows from that. */
export function markFrom(board: Board, pair: Pair, deduce: boolean): CellMark {
  if (board.seen.includes(pair)) return "seen";
  if (!deduce) return "open";
  if (board.ruled_out.includes(pair)) return "ruledOut";
  return board.proven ? "missing" : "open";
}

export function cellOf({ colors }: CoinSet, pair: Pair) {
  const [low, high] = facesOf(pair);
  return { gridArea: `${colors.indexOf(low) + 1} / ${colors.indexOf(high)}` };
}

const icons = { seen: "tick", crossed: "close", ruledOut: "close", missing: "star" } as const;

interface Props {
  set: CoinSet;
  label: string;
  markOf: (pair: Pair) => CellMark;
  onPick?: (pair: Pair) => void;
}

export function Grid({ set, label, markOf, onPick }: Props) {
  return (
    <fieldset
      class="grid"
      style={{ "--columns": set.colors.length - 1 }}
      aria-label={label}
      onKeyDown={moveWithArrows}
    >
      {set.pairs.map((pair) => {
        const mark = markOf(pair);
        const free = onPick !== undefined && mark !== "seen" && mark !== "ruledOut";
        return (
          <button
            type="button"
            key={pair}
            class={`cell ${mark}`}
            style={cellOf(set, pair)}
            tabIndex={free ? 0 : -1}
            aria-disabled={!free}
            aria-label={t("tenpenny-cell", { pair: pairWords(pair), mark })}
            onClick={() => free && onPick(pair)}
          >
            <BothFaces pair={pair} />
            {mark !== "open" && <Icon name={icons[mark]} />}
          </button>
        );
      })}
    </fieldset>
  );
}
