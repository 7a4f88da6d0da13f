// The game that the inventor plays through in his description.

export const inventorsLayout = "R/B R/O R/Y G/B G/R B/O O/Y O/G Y/G";
export const inventorsTurns = [4, 5, 9, 7, 6];

/** What can be seen of a layout once the coins with these numbers are turned. */
export const positionOf = (layout: string, turned: number[]) =>
  layout
    .split(" ")
    .map((coin, at) => (turned.includes(at + 1) ? coin : coin[0]))
    .join(" ");
