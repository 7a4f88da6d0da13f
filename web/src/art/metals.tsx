// The gradients that every coin shares. They are drawn once, out of sight.
import { outlines, type Shape } from "./outlines";

export const metals = {
  copper: { edge: "#83431a", shades: ["#ffd9b0", "#e8a068", "#b4652f"] },
  nickel: { edge: "#66645c", shades: ["#f4f1e8", "#cbc8bd", "#96938a"] },
  silver: { edge: "#66747f", shades: ["#ffffff", "#dde4ea", "#9fadba"] },
  gold: { edge: "#8c620c", shades: ["#fff3b8", "#f7cd55", "#c9921c"] },
  paper: { edge: "#4d7894", shades: ["#f2fbff", "#d9eefb", "#b9d9ee"] },
};

export type Metal = keyof typeof metals;

export function Metals() {
  return (
    <svg class="metals" aria-hidden="true">
      {Object.entries(metals).map(([name, { shades }]) => (
        <linearGradient key={name} id={name} x1="0.15" y1="0" x2="0.85" y2="1">
          {shades.map((shade, index) => (
            <stop key={shade} offset={index / 2} stop-color={shade} />
          ))}
        </linearGradient>
      ))}
    </svg>
  );
}

/** A blank coin, centred on 0,0. */
export function Blank(props: { metal: Metal; radius: number; shape?: Shape }) {
  const { metal, radius, shape = "round" } = props;
  const { edge } = metals[metal];
  const outline = outlines[shape](radius);
  return (
    <>
      <path d={outline} transform="translate(0 3)" fill={edge} />
      <path d={outline} fill={`url(#${metal})`} stroke={edge} stroke-linejoin="round" />
    </>
  );
}
