const strokes = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  values: "M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 1 0 .01 0",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  options: "M4 7h16M4 17h16M9 4v6M15 14v6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  play: "M8 5l11 7-11 7z",
  next: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  search: "M10 4a6 6 0 1 0 .01 0M15 15l6 6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  code: "M3 6h18v12H3zM7 12h.01M12 12h.01M17 12h.01",
  theme: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  more: "M5 12a.8.8 0 1 0 .01 0M12 12a.8.8 0 1 0 .01 0M19 12a.8.8 0 1 0 .01 0",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  speak: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  people: "M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}
