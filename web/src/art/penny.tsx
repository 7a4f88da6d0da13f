// Tenpenny's coins: pennies with a coloured label, which always carries its letter.
import { type Color, facesOf, type Pair } from "../engine/protocol";
import { colorMark, t } from "../words";
import { Blank } from "./metals";

const dark = "#21170f";
const paints: Record<Color, { fill: string; ink: string }> = {
  R: { fill: "#d42a35", ink: "#fff" },
  G: { fill: "#17843f", ink: "#fff" },
  B: { fill: "#1f62d6", ink: "#fff" },
  O: { fill: "#ff8f1f", ink: dark },
  Y: { fill: "#ffe23d", ink: dark },
  P: { fill: "#8339c4", ink: "#fff" },
  W: { fill: "#ffffff", ink: dark },
  K: { fill: dark, ink: "#fff" },
};

function Letter({ color, x, room }: { color: Color; x: number; room: number }) {
  const mark = colorMark(color);
  // Two letters, or one of another script, are wider than a Latin capital.
  const size = /^[A-Z]$/.test(mark) ? room : room * 0.8;
  return (
    <text x={x} y={size * 0.35} font-size={size} fill={paints[color].ink}>
      {mark}
    </text>
  );
}

export function Label({ color, radius }: { color: Color; radius: number }) {
  return (
    <>
      <circle r={radius - 0.5} fill={paints[color].fill} stroke={dark} stroke-opacity="0.55" />
      <Letter color={color} x={0} room={radius * 1.25} />
    </>
  );
}

/** A label by itself. It fills its box, so that a printed one has its true size. */
export function Sticker({ color }: { color: Color }) {
  return (
    <svg class="coin sticker" viewBox="-50 -50 100 100" aria-hidden="true">
      <Label color={color} radius={50} />
    </svg>
  );
}

/** One face of a coin; without a colour, a coin that nobody has seen. */
export function Penny({ color }: { color?: Color }) {
  return (
    <svg class="coin" viewBox="-50 -50 100 100" aria-hidden="true">
      <Blank metal="copper" radius={46} />
      {color ? (
        <Label color={color} radius={37} />
      ) : (
        <text y="20" font-size="58" fill="#5c2c0d">
          {t("tenpenny-unknown")}
        </text>
      )}
    </svg>
  );
}

/** A coin and which way up it lies: its underside peeps out from below it. */
export function TopAndUnder({ pair }: { pair: Pair }) {
  const [top, under] = facesOf(pair);
  return (
    <svg class="coin top-and-under" viewBox="-50 -50 100 156" aria-hidden="true">
      <g transform="translate(0 72)">
        <path d="M-33-50V0a33 33 0 0 0 66 0v-50z" fill={paints[under].fill} stroke={dark} />
        <Letter color={under} x={0} room={46} />
      </g>
      <Blank metal="copper" radius={46} />
      <Label color={top} radius={37} />
    </svg>
  );
}

/** A coin whose two faces are both known, shown side by side. */
export function BothFaces({ pair }: { pair: Pair }) {
  return (
    <svg class="coin" viewBox="-50 -50 100 100" aria-hidden="true">
      <Blank metal="copper" radius={46} />
      {facesOf(pair).map((color, side) => (
        <g key={side}>
          <path d={`M0-39a39 39 0 0 ${side} 0 78z`} fill={paints[color].fill} stroke="#5c2c0d" />
          <Letter color={color} x={side ? 18 : -18} room={34} />
        </g>
      ))}
    </svg>
  );
}
