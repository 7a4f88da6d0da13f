// Row's coins. Real ones are drawn from the engine's table, in their true sizes, shapes and metals.
import type { Money } from "../engine/protocol";
import { coinageOf, kindOf, kindsOf } from "../money/sets";
import { amount, tIfKnown } from "../words";
import { Blank, type Metal, metals } from "./metals";
import { outlines, type Shape } from "./outlines";

/** Such as "dime", for a coin that goes by more than its amount. */
export const coinName = (value: string, set: Money) => tIfKnown(`coin-${set}-${value}`);

interface Look {
  radius: number;
  shape: Shape;
  metal: Metal;
  centre?: Metal;
}

const largestRadius = 47;

function lookOf(value: string, set: Money): Look {
  const kind = kindOf(value, set);
  // An amount of money that is no coin must not be taken for one.
  if (!kind) return { radius: 43.5, shape: "round", metal: set === "numbers" ? "gold" : "paper" };
  const largest = Math.max(...kindsOf(set).map((kind) => Number(kind.diameter)));
  return {
    radius: (largestRadius * Number(kind.diameter)) / largest,
    shape: kind.shape,
    metal: kind.name === "nickel" ? "nickel" : kind.metal,
    centre: kind.centre === kind.metal ? undefined : kind.centre,
  };
}

function Rim({ radius, shape, metal, centre }: Look) {
  const { edge } = metals[centre ?? metal];
  if (centre) return <circle r={radius * 0.7} fill={`url(#${centre})`} stroke={edge} />;
  const outline = outlines[shape === "seven-notches" ? "round" : shape];
  const milled = metal === "silver" && shape === "round";
  return (
    <g fill="none" stroke={edge} opacity="0.5">
      {milled && <circle r={radius - 2} stroke-width="4" pathLength={96} stroke-dasharray="1" />}
      <path d={outline(radius - 5)} stroke-width="1.2" />
      <path d={outline(radius - 6)} transform="translate(0 1)" stroke="#fff" />
    </g>
  );
}

const longestLine = 8;

/** A long number is split evenly, so that its digits stay large enough to read. */
function linesOf(face: string) {
  if (face.length <= longestLine) return [face];
  const length = Math.ceil(face.length / Math.ceil(face.length / longestLine));
  return face.match(new RegExp(`.{1,${length}}`, "g")) ?? [];
}

export function Coin({ value, set }: { value: string; set: Money }) {
  const look = lookOf(value, set);
  const { radius } = look;
  const name = coinName(value, set);
  // A unit that stands apart, as in "20 ct", is drawn small, so that the digits stay large.
  const face = amount(value, set);
  const signed = face.endsWith(coinageOf(set)?.sign ?? "");
  const [digits = "", unit = ""] = signed ? [face] : face.split(/(\s[^\d\s]+)$/);
  const lines = linesOf(digits);
  const most = radius * (name || look.centre ? 0.86 : 1.05);
  const size = Math.min(most, (radius * 2.6) / ((lines[0]?.length ?? 1) + unit.length * 0.4));
  const firstLine = (name ? 0.2 : 0.33) - (lines.length - 1) / 2;
  return (
    <svg class="coin" viewBox="-50 -50 100 100" aria-hidden="true">
      <Blank metal={look.metal} radius={radius} shape={look.shape} />
      <Rim {...look} />
      {lines.map((line, index) => (
        <text key={index} y={size * (firstLine + index)} font-size={size} fill="#33241a">
          {line}
          {unit && index === lines.length - 1 && <tspan font-size={size * 0.55}>{unit}</tspan>}
        </text>
      ))}
      {name && (
        <text y={radius * 0.54} font-size={radius * 0.25} fill="#4a382b">
          {name}
        </text>
      )}
    </svg>
  );
}
