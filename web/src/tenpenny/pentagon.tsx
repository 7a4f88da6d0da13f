// A position as a picture: the colours in a ring, a line for each unseen coin, and a dot for each
// unturned one. Five colours make a pentagon.
import { Label } from "../art/penny";
import { type Board, type Color, facesOf, type Pair, type Tally } from "../engine/protocol";
import { classNames } from "../ui/class-names";
import { allOf, colorName, listOf, pairWords, phrases, t } from "../words";

/** Each adds to the one before: what counting crosses off, and then the rule's counts. */
export type Showing = "unseen" | "suspects" | "counts";

interface Props {
  board: Board;
  show: Showing;
  /** The colours to turn. */
  starred?: Color[];
  /** Draws only these colours and coins at full strength. */
  spotlight?: { colors: Color[]; unseen: Pair[] };
}

const ring = 76;
const corner = 17;
const dotsApart = 0.5;

const polar = (angle: number, across: number, down = across) =>
  [across * Math.sin(angle), -down * Math.cos(angle)].map((part) => part.toFixed(1)).join(" ");

export const sumOf = ({ suspects, unturned, count }: Tally) =>
  `${suspects} − ${unturned} = ${count}`;

function Dots({ angle, count }: { angle: number; count: number }) {
  const places = Array.from({ length: count }, (_, dot) => dot - (count - 1) / 2);
  return (
    <>
      {places.map((place) => (
        <circle
          key={place}
          class="dot"
          r={5.2}
          transform={`translate(${polar(angle + place * dotsApart, corner + 9)})`}
        />
      ))}
    </>
  );
}

function Count({ angle, tally }: { angle: number; tally: Tally }) {
  return (
    <g class="count" transform={`translate(${polar(angle, 66, 52)})`}>
      <rect x={-31} y={-10} width={62} height={20} rx={10} />
      <text y={5}>{sumOf(tally)}</text>
    </g>
  );
}

function Ring({ board, show, starred = [], spotlight }: Props) {
  const { colors, pairs } = board.set;
  const angleOf = (color: Color) => (2 * Math.PI * colors.indexOf(color)) / colors.length;
  const through = (corners: Color[]) =>
    `M${corners.map((it) => polar(angleOf(it), ring)).join("L")}`;
  const crossed = show === "unseen" ? [] : board.ruled_out;
  const lines = pairs.filter((pair) => !board.seen.includes(pair) && !crossed.includes(pair));
  const bright = spotlight?.colors ?? (show === "unseen" ? colors : board.tight);
  const dots = board.coins.filter((coin) => !coin.under).map((coin) => coin.top);
  const tallies = show === "counts" ? board.rule.tallies.filter((it) => it.unturned > 0) : [];
  const label = phrases(
    t("picture-lines", { pairs: allOf(lines.map(pairWords)) }),
    dots.length > 0 && t("picture-dots", { colors: listOf(dots.map(colorName)) }),
    ...tallies.map((it) => t("picture-count", { color: colorName(it.color), sum: sumOf(it) })),
  );
  const [width, top] = show === "counts" ? [338, 139] : [250, 112];
  const lowest = -Math.min(...colors.map((color) => Math.cos(angleOf(color))));
  return (
    <svg
      class={`pentagon pentagon-${show}`}
      viewBox={`${-width / 2} ${-top} ${width} ${Math.round(top + top * lowest + 4)}`}
      role="img"
      aria-label={label}
    >
      {crossed.length > 0 && <path class="tight" d={`${through(board.tight)}Z`} />}
      {crossed.map((pair) => (
        <path key={pair} class="line crossed" d={through(facesOf(pair))} />
      ))}
      {lines.map((pair) => (
        <path
          key={pair}
          class={classNames("line", { faint: spotlight && !spotlight.unseen.includes(pair) })}
          d={through(facesOf(pair))}
        />
      ))}
      {colors.map((color) => {
        const angle = angleOf(color);
        const tally = tallies.find((it) => it.color === color);
        const chosen = starred.includes(color);
        return (
          <g
            key={color}
            class={classNames("corner", { faint: !bright.includes(color), chosen })}
            transform={`translate(${polar(angle, ring)})`}
          >
            <circle class="rim" r={corner + (chosen ? 3 : 0)} />
            <Label color={color} radius={corner} />
            <Dots angle={angle} count={dots.filter((top) => top === color).length} />
            {tally && <Count angle={angle} tally={tally} />}
          </g>
        );
      })}
    </svg>
  );
}

/** It has a key, for someone who has not had the lesson. */
export function Pentagon(props: Props) {
  const { board, show } = props;
  return (
    <figure class="keyed-pentagon">
      <Ring {...props} />
      <figcaption class="note centred">
        <span class="key-line">{t(show === "unseen" ? "picture-unseen" : "picture-suspect")}</span>
        {show !== "unseen" && board.ruled_out.length > 0 && (
          <span class="key-crossed">{t("picture-crossed")}</span>
        )}
        <span class="key-dot">{t("picture-dot")}</span>
      </figcaption>
    </figure>
  );
}
