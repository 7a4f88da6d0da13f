import { useState } from "preact/hooks";
import { Sticker } from "../art/penny";
import { ask } from "../engine/ask";
import type { Fault, TenpennySetup, TenpennyView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { useAsk } from "../engine/use-reply";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Choice, type Chosen, Form, Stepper } from "../ui/fields";
import { Problem } from "../ui/problem";
import { optionsOf, t } from "../words";
import { beginDraft, draft, LayoutBuilder } from "./builder";

type Dealer = TenpennySetup["dealer"];

export const colorRange = (dealer?: Dealer) =>
  dealer === "minimax" ? { least: 5, most: 5 } : { least: 3, most: dealer === "even" ? 6 : 7 };

export function ColorCount({ dealer, ...chosen }: Chosen<number> & { dealer?: Dealer }) {
  return <Stepper label={t("tenpenny-options-colors")} {...chosen} {...colorRange(dealer)} />;
}

export function DealerChoice<One extends Dealer>(props: Chosen<One> & { among: One[] }) {
  const { among, ...chosen } = props;
  const dealer: Dealer = chosen.value;
  return (
    <div class="dealer">
      <Choice
        label={t("tenpenny-options-dealer")}
        options={optionsOf(among, (it: Dealer) => t(`tenpenny-options-dealers-${it}`))}
        note={t(`tenpenny-options-dealer-notes-${dealer}`)}
        {...chosen}
      />
    </div>
  );
}

interface Props {
  setup: TenpennySetup;
  /** The last button's words, if the game is not to be played at once. */
  action?: string;
  /** Leaves out the choice of guesser. */
  personGuesses?: boolean;
  onDealt: (view: TenpennyView) => void;
  onClose: () => void;
}

export function TenpennyOptions({ setup: first, action, personGuesses, onDealt, onClose }: Props) {
  const [setup, setSetup] = useState(first);
  const unplayed = draft.use();
  const [building, setBuilding] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const set = useAsk("page/coin-set", { colors: setup.colors }).reply;
  const build = () => {
    if (!set) return;
    beginDraft(setup, set);
    setBuilding(true);
  };
  const resume = () => {
    setSetup(unplayed.setup);
    setBuilding(true);
  };
  const change = (part: Partial<TenpennySetup>) => setSetup({ ...setup, ...part });
  const changeDealer = (dealer: Dealer) => {
    const { least, most } = colorRange(dealer);
    change({ dealer, colors: Math.min(most, Math.max(least, setup.colors)) });
  };
  const start = (layout = "") => {
    const { dealer, colors, computer_guesses } = setup;
    const deal = dealer === "human" ? { layout, shuffle: true } : { dealer, colors };
    ask("new-tenpenny", { ...deal, computer_guesses, seed: randomSeed() }).then((view) => {
      onDealt(view);
      if (layout) draft.forget();
    }, setFault);
  };
  const byHand = setup.dealer === "human";
  return (
    <Dialog
      title={building ? t("tenpenny-builder-title") : t("tenpenny-options-title")}
      onClose={onClose}
    >
      {building ? (
        set && <LayoutBuilder set={set} onBuilt={start} />
      ) : (
        <Form onSubmit={() => (byHand ? build() : start())}>
          {unplayed.hidden && (
            <Button icon="again" onClick={resume}>
              {t("tenpenny-builder-resume")}
            </Button>
          )}
          <DealerChoice
            among={["toss", "even", "minimax", "human"]}
            value={setup.dealer}
            onChange={changeDealer}
          />
          <ColorCount
            value={setup.colors}
            dealer={setup.dealer}
            onChange={(colors) => change({ colors })}
          />
          <div class="swatches">
            {set?.colors.map((color) => (
              <Sticker key={color} color={color} />
            ))}
          </div>
          {!personGuesses && (
            <Choice
              label={t("tenpenny-options-guesser")}
              options={{
                person: byHand ? t("tenpenny-options-friend") : t("tenpenny-options-me"),
                computer: t("tenpenny-options-computer"),
              }}
              value={setup.computer_guesses ? "computer" : "person"}
              onChange={(guesser) => change({ computer_guesses: guesser === "computer" })}
            />
          )}
          <Button primary submit icon={byHand ? "next" : "play"}>
            {byHand ? t("tenpenny-options-build") : (action ?? t("play-start"))}
          </Button>
        </Form>
      )}
      <Problem fault={fault} />
    </Dialog>
  );
}
