// Which of Tenpenny's messages fits a coin, a position or a turn.
import {
  type Board,
  type Color,
  type Fraction,
  facesOf,
  type Pair,
  pairOf,
  type TenpennyHint,
  type Witness,
} from "../engine/protocol";
import {
  about,
  allOf,
  anyOf,
  colorName,
  faceNames,
  pairWords,
  phrases,
  roughly,
  sentences,
  t,
  turns,
} from "../words";

export const anyColor = (colors: Color[]) => anyOf(colors.map(colorName));
const allColors = (colors: Color[]) => allOf(colors.map(colorName));

/** "3 turns" or "5.41 turns": the fraction is kept for Show the maths. */
export const roundTurns = (exact: Fraction) =>
  exact.includes("/")
    ? t("tenpenny-turns-rounded", { about: about(exact), count: roughly(exact) })
    : turns(exact);

interface PennySpot {
  number: number;
  top: Color | undefined;
  under: Color | undefined;
  worth: Fraction | undefined;
  star: boolean;
}

export function pennyLabel({ number, top, under, worth, star }: PennySpot) {
  if (!top) return t("tenpenny-coin-blank", { number });
  if (under) return t("tenpenny-coin-turned", { number, ...faceNames(pairOf(top, under)) });
  return phrases(
    t("tenpenny-coin", { number, top: colorName(top) }),
    star && t("play-best-move"),
    worth && t("tenpenny-coin-to-go", { turns: roundTurns(worth) }),
  );
}

export const found = (number: number, faces: Pair) =>
  t("tenpenny-found", { number, ...faceNames(faces) });

/** The same for a coin on the board, or "" if it has not been turned. */
export function foundAt({ coins }: Board, number: number) {
  const coin = coins[number - 1];
  return coin?.under ? found(number, pairOf(coin.top, coin.under)) : "";
}

export const counted = ({ colors, coins }: Witness) =>
  t("tenpenny-counted", { count: coins.length, colors: anyColor(colors) });

/** What counting rules out, in one sentence. */
export const ruledOut = ({ witness: { colors } }: Board) =>
  colors.length > 0 && t("tenpenny-ruled-out", { colors: anyColor(colors) });

/** The count that rules coins out, or that proves the missing one. */
export function reasoning(board: Board) {
  const [first] = board.candidates;
  if (board.proven && first)
    return t("tenpenny-proof", { colors: anyColor(facesOf(first)), pair: pairWords(first) });
  if (board.ruled_out.length === 0)
    return t("tenpenny-nothing-ruled-out", { unseen: board.candidates.length });
  return sentences(counted(board.witness), ruledOut(board));
}

/** Why the hint's colours are the ones to turn. */
export function whyTurn({ reason, instead_of, board: { rule } }: TenpennyHint) {
  if (reason === "proven") return "";
  if (reason === "only" || reason === "count") return t(`tenpenny-because-${reason}`);
  if (reason === "exception")
    return t("tenpenny-because-exception", { colors: anyColor(instead_of) });
  const tied = allColors(rule.left[reason === "fewest" ? 2 : 1]);
  return t(`tenpenny-because-${reason}`, { tied });
}
