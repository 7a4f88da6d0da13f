// Which of Row's messages fits a coin, a move or a player.
import { coinName } from "../art/coin";
import type { End, Money, RowCoins, RowEnding, RowOpening, RowView } from "../engine/protocol";
import { amount, amounts, leftToRight, number, phrases, t } from "../words";
import { type Seat, seatOf } from "./players";

type Ending = Pick<RowEnding, "result" | "by" | "mine" | "theirs">;

/** Adding practice hides the totals, and says only by how much. */
export function ending({ result, by, mine, theirs }: Ending, set: Money, hideTotals = false) {
  if (hideTotals) return t("row-ending-by", { result, by: amount(by, set) });
  return t("row-ending", { result, ...amounts({ by, mine, theirs }, set) });
}

interface Spot {
  place: number;
  value: string;
  set: Money;
  gone: boolean;
  worth: Ending | undefined;
  star: boolean;
}

export function coinLabel({ place, value, set, gone, worth, star }: Spot) {
  if (gone) return t("row-coin-taken", { place });
  const coin = { place, amount: amount(value, set) };
  const name = coinName(value, set);
  return phrases(
    name ? t("row-coin-named", { ...coin, name }) : t("row-coin", coin),
    star && t("play-best-move"),
    worth && ending(worth, set, true),
  );
}

/** Coins on a table. Only where they lie in one straight line do left and right mean anything. */
type CoinsInView = RowCoins & { straight: boolean };

/** What a message needs to name a coin: "the 25¢ on the left", or "the 25¢ at place 3". */
export const coinAt = (table: CoinsInView, place: number, end?: End) => ({
  amount: amount(table.coins[place - 1] ?? "", table.coin_set),
  place,
  where: (table.straight && end) || ("place" as const),
});

/** Which side of the screen a coin was on, among those that were still there after `moves`. */
export function sideAfter({ coins, moves }: RowView, count: number, place: number) {
  const taken = moves.slice(0, count).map((move) => move.place);
  const left = coins.map((_, index) => index + 1).filter((place) => !taken.includes(place));
  if (left.length > 1) return place === left[0] ? "left" : "right";
  return undefined;
}

export function took(view: RowView, index: number, straight: boolean) {
  const { place = 0, player = 0 } = view.moves[index] ?? {};
  const { you, name } = seatOf(view, player);
  const coin = coinAt({ ...view, straight }, place, sideAfter(view, index, place));
  return t(you ? "row-took-you" : "row-took", { name, ...coin });
}

export function turnToTake(seat: Seat, anyCoin: boolean) {
  if (anyCoin) return t(seat.you ? "row-turn-any-you" : "row-turn-any", seat);
  return t(seat.you ? "row-turn-you" : "row-turn", seat);
}

/** The first few coins, from left to right as they lie. */
export function coinList({ coins, coin_set }: RowCoins, most: number) {
  const named = coins.slice(0, most).map((coin) => amount(coin, coin_set));
  return leftToRight(coins.length > most ? [...named, "…"] : named, " · ");
}

/** For a list of games: who played, and with which coins. */
export const rowSummary = (view: RowView) =>
  t("recent-row-against", {
    name: t(`row-options-opponents-${view.setup.opponent}`),
    coins: coinList(view, 6),
  });

const margin = ({ result, by }: Ending) =>
  ({ win: `+${number(by)}`, draw: "0", loss: `−${number(by)}` })[result];
const fitsTag = ({ by }: Ending) => by.length <= 6;

export const tag = (worth: Ending) => margin(fitsTag(worth) ? worth : { ...worth, by: "…" });

export const valuesInFull = (choices: RowEnding[]) =>
  choices
    .filter((choice) => !fitsTag(choice))
    .map((choice) => t("row-value-in-full", { place: choice.place, margin: margin(choice) }));

/** What a message needs to compare the odd places with the even ones. */
export const sumsOf = ({ places, coin_set }: Pick<RowOpening, "places" | "coin_set">) => ({
  odd: amount(places.odd, coin_set),
  even: amount(places.even, coin_set),
  richer: places.richer,
});
