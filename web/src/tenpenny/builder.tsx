// The constructor's side: hide one coin, then choose each other coin's top.
import { Penny, Sticker } from "../art/penny";
import { type CoinSet, facesOf, type Pair, pairOf, type TenpennySetup } from "../engine/protocol";
import { stored } from "../shell/storage";
import { Button } from "../ui/button";
import { moveWithArrows, useArrivalFocus } from "../ui/focus";
import { faceNames, pairWords, t } from "../words";
import { Grid } from "./grid";

export const firstTenpennySetup: TenpennySetup = {
  colors: 5,
  dealer: "toss",
  computer_guesses: false,
};

/** The layout being built, kept until it is played. */
export const draft = stored("tenpenny-layout", {
  setup: firstTenpennySetup,
  hidden: "" as Pair | "",
  flipped: {} as Partial<Record<Pair, boolean>>,
});

/** Tops that began in a set order would tell the guesser which coin was gone. */
export function beginDraft(setup: TenpennySetup, { pairs }: CoinSet) {
  const tossed = Object.fromEntries(pairs.map((pair) => [pair, Math.random() < 0.5]));
  draft.update((now) => ({ setup, hidden: "", flipped: { ...tossed, ...now.flipped } }));
}

interface Props {
  set: CoinSet;
  onBuilt: (layout: string) => void;
}

function Prompt({ text }: { text: string }) {
  return (
    <p ref={useArrivalFocus<HTMLParagraphElement>()} tabIndex={-1}>
      {text}
    </p>
  );
}

export function LayoutBuilder({ set, onBuilt }: Props) {
  const { hidden, flipped } = draft.use();
  const hide = (hidden: Pair | "") => draft.update((now) => ({ ...now, hidden }));
  const flip = (pair: Pair) =>
    draft.update((now) => ({ ...now, flipped: { ...now.flipped, [pair]: !now.flipped[pair] } }));
  if (!hidden || !set.pairs.includes(hidden)) {
    return (
      <div key="hide" class="stack">
        <Prompt text={t("tenpenny-builder-hide")} />
        <Grid set={set} label={t("tenpenny-builder-hide")} markOf={() => "open"} onPick={hide} />
      </div>
    );
  }
  const coins = set.pairs
    .filter((pair) => pair !== hidden)
    .map((name) => {
      const [low, high] = facesOf(name);
      const [top, under] = flipped[name] ? [high, low] : [low, high];
      return { name, top, under };
    });
  return (
    <div key="lay" class="stack">
      <Prompt text={t("tenpenny-builder-flip", { pair: pairWords(hidden) })} />
      <fieldset class="layout" aria-label={t("tenpenny-builder-layout")} onKeyDown={moveWithArrows}>
        {coins.map(({ name, top, under }) => (
          <button
            type="button"
            key={name}
            aria-label={t("tenpenny-builder-coin", faceNames(pairOf(top, under)))}
            onClick={() => flip(name)}
          >
            <Penny key={top} color={top} />
            <Sticker color={under} />
          </button>
        ))}
      </fieldset>
      <div class="buttons">
        <Button icon="back" onClick={() => hide("")}>
          {t("tenpenny-builder-hide-another")}
        </Button>
        <Button
          primary
          icon="play"
          onClick={() => onBuilt(coins.map((coin) => pairOf(coin.top, coin.under)).join(" "))}
        >
          {t("tenpenny-builder-ready")}
        </Button>
      </div>
    </div>
  );
}
