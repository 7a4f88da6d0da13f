// The coins that a hint's reason is about, in a card for each choice.
import type { ComponentChildren } from "preact";
import { Coin } from "../art/coin";
import { Icon } from "../art/icons";
import type { Money, RowHint, RowView } from "../engine/protocol";
import { amount, t } from "../words";
import { coinAt } from "./words";

/** What a message needs to say how the other player does in the row that is left. */
export const gain = (rest: string, set: Money) =>
  ({
    way: rest === "0" ? "level" : rest.startsWith("-") ? "behind" : "ahead",
    by: amount(rest.replace("-", ""), set),
  }) as const;

/** The places that are still on the table, from one end round to the other. */
export function placesLeft({ coins, moves, setup }: RowView) {
  const taken = moves.map((move) => move.place);
  const start = setup.loop ? (taken[0] ?? 0) : 0;
  return coins
    .map((_, index) => ((start + index) % coins.length) + 1)
    .filter((place) => !taken.includes(place));
}

const mostDrawn = 6;

function Strip({ values, set }: { values: string[]; set: Money }) {
  return (
    <span
      class="coin-strip centred"
      dir="ltr"
      role="img"
      aria-label={values.map((it) => amount(it, set)).join(" ")}
    >
      {values.slice(0, mostDrawn).map((value, index) => (
        <Coin key={index} value={value} set={set} />
      ))}
      {values.length > mostDrawn && t("row-and-more")}
    </span>
  );
}

interface Props {
  view: RowView;
  hint: RowHint;
  straight: boolean;
  /** Whether the move has been given away yet. */
  told: boolean;
  hideTotals: boolean;
}

export function HintPicture({ view, hint, straight, told, hideTotals }: Props) {
  const { reason, endings } = hint;
  const set = view.coin_set;
  const places = placesLeft(view);
  const strip = (places: number[]) => (
    <Strip values={places.map((place) => view.coins[place - 1] ?? "")} set={set} />
  );
  const card = (place: number, body: ComponentChildren) => {
    const choice = endings.find((ending) => ending.place === place);
    return (
      <li key={place} class={told && choice?.best ? "best" : undefined} dir="auto">
        <strong>
          {told && choice?.best && <Icon name="star" />}
          {t("row-card", coinAt({ ...view, straight }, place, choice?.end))}
        </strong>
        {body}
      </li>
    );
  };
  const ends = [places, [...places].reverse()];

  const cards = () => {
    switch (reason.kind) {
      case "biggest":
      case "uncovers":
        return ends.map(([end = 0, behind = 0]) =>
          card(
            end,
            <>
              {t("row-card-uncovers")}
              {strip([behind])}
            </>,
          ),
        );
      case "parity":
        return [0, 1].map((side) => {
          const alternate = places.filter((_, index) => index % 2 === side);
          const ours = alternate.includes(hint.move);
          return (
            <li key={side} class={told && ours ? "best" : undefined} dir="auto">
              {strip(alternate)}
              {told && <strong>{t(ours ? "row-card-yours" : "row-card-theirs")}</strong>}
              {told && !hideTotals && amount(reason.sums[ours ? 0 : 1], set)}
            </li>
          );
        });
      case "fusion":
        return (
          <li dir="auto">
            {t("row-card-fused")}
            <ValleyStrip values={reason.valley} />
          </li>
        );
      case "opening":
        return [reason, reason.rival]
          .sort((one, other) => one.place - other.place)
          .map(({ place, rest }) =>
            card(
              place,
              <>
                {strip([place])}
                {t("row-card-rest", gain(rest, set))}
              </>,
            ),
          );
      default:
        return undefined;
    }
  };
  const drawn = cards();
  return drawn ? (
    <ul class="hint-picture centred" dir="ltr">
      {drawn}
    </ul>
  ) : null;
}

/** Fused coins are no real ones. A long valley shows only its ends, which decide the move. */
function ValleyStrip({ values }: { values: string[] }) {
  if (values.length <= mostDrawn) return <Strip values={values} set="numbers" />;
  return (
    <span class="coin-strip centred" dir="ltr">
      <Strip values={values.slice(0, 2)} set="numbers" />
      {t("row-and-more")}
      <Strip values={values.slice(-2)} set="numbers" />
    </span>
  );
}
