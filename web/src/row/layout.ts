// Where each coin lies on a table of a given width, in CSS pixels.

export interface Point {
  x: number;
  y: number;
  /** Where its number goes, in radians clockwise from straight down. */
  facing?: number;
}

interface Layout {
  size: number;
  height: number;
  points: Point[];
}

const smallestCoin = 44;
/** Room for the place number under a coin, and for a value above it. */
const captions = 24;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Unlike innerHeight, it does not change as a phone hides its own toolbar. */
const screenHeight = () => document.documentElement.clientHeight;
/** About what the header, the piles, the turn line and the buttons take of a low screen. */
const aroundTheBoard = 290;

/** Large on a projector, and small on a phone held sideways. */
const largestCoin = () => clamp(screenHeight() * 0.19, 64, 190);

const mostInOneLine = (width: number) => Math.floor(width / (width < 500 ? smallestCoin : 64));

export const liesStraight = (count: number, loop: boolean, width: number) =>
  !loop && count <= mostInOneLine(width);

/** One line if it fits; otherwise a path that winds back and forth, so neighbours still touch. */
function line(count: number, width: number): Layout {
  const lines = Math.ceil(count / Math.max(1, mostInOneLine(width)));
  const across = Math.ceil(count / lines);
  const size = clamp(width / across, smallestCoin, largestCoin());
  const pitch = size + captions + 8;
  const points = Array.from({ length: count }, (_, index) => {
    const down = Math.floor(index / across);
    const along = down % 2 ? across - 1 - (index % across) : index % across;
    return {
      x: width / 2 + (along - (across - 1) / 2) * size,
      y: captions + size / 2 + down * pitch,
    };
  });
  return { size, height: lines * pitch + captions - 8, points };
}

/** The point `distance` along a running track that lies flat, clockwise from its top. */
function alongTrack(distance: number, radius: number, straight: number): Required<Point> {
  const half = straight + Math.PI * radius;
  if (distance >= half) {
    const { x, y, facing } = alongTrack(distance - half, radius, straight);
    return { x: -x, y: -y, facing: facing + Math.PI };
  }
  const facing = clamp((distance - straight / 2) / radius, 0, Math.PI);
  const level = distance - facing * radius;
  const x = Math.min(level, straight - level) + radius * Math.sin(facing);
  return { x, y: -radius * Math.cos(facing), facing };
}

/** A circle, stretched sideways or downwards when the coins are too many for one. */
function ring(count: number, width: number): Layout {
  const size = clamp(
    Math.min(width / 4.2, (width * 2.2) / count - 14),
    smallestCoin,
    largestCoin() * 0.7,
  );
  const widest = (width - size) / 2;
  const length = Math.max(count, 6) * (size + 18);
  const radiusToFit = clamp(
    (screenHeight() - aroundTheBoard - size - captions) / 2,
    size * 1.1,
    150,
  );
  const radiusToLieFlat = Math.max(radiusToFit, (length / 4 - widest) / (Math.PI / 2 - 1));
  const flat = radiusToLieFlat <= widest;
  const radius = Math.min(length / (2 * Math.PI), flat ? radiusToLieFlat : widest);
  const straight = length / 2 - Math.PI * radius;
  const height = 2 * radius + captions + size + (flat ? 0 : straight);
  const middle = { x: width / 2, y: height / 2 + captions / 4 };
  const points = Array.from({ length: count }, (_, index) => {
    const share = index / count + (flat ? 0 : 0.75);
    const { x, y, facing } = alongTrack((share % 1) * length, radius, straight);
    if (flat) return { x: middle.x + x, y: middle.y + y, facing };
    return { x: middle.x - y, y: middle.y + x, facing: facing + Math.PI / 2 };
  });
  return { size, height, points };
}

export const layOut = (count: number, loop: boolean, width: number) =>
  loop ? ring(count, width) : line(count, width);
