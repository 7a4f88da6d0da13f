import { useState } from "preact/hooks";
import { Face } from "../art/faces";
import { ask } from "../engine/ask";
import type { Fault, Money, RowCoins, RowSetup, RowView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { moneys } from "../money/sets";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Choice, Form, Stepper } from "../ui/fields";
import { Problem } from "../ui/problem";
import { TypedField, useTyped } from "../ui/typed-field";
import { asTyped, optionsOf, t } from "../words";
import { MoneyChoice, ShapeChoice } from "./fields";
import { coinReader } from "./reader";

const counts = { least: 2, most: 40 };

/** Your own coins may be fewer or more than the page offers to deal. */
export const offeredCount = ({ count }: RowSetup) =>
  Math.max(counts.least, Math.min(counts.most, count));

interface Props {
  setup: RowSetup;
  /** What the box for one's own coins starts with. */
  typed?: string;
  /** What its draft is kept under. */
  scope?: string;
  /** The words on the button. */
  action?: string;
  onDealt: (view: RowView, typed: string) => void;
  onClose: () => void;
}

export function RowOptions(given: Props) {
  const { typed = "", scope = "row", action, onDealt, onClose } = given;
  // Typed coins that were never played come back with the choices that went with them.
  const draft = stored<RowSetup | undefined>(`${scope}/setup`, undefined);
  const [setup, setSetup] = useState(
    draft.get() ?? { ...given.setup, count: offeredCount(given.setup) },
  );
  const own = useTyped(`${scope}/typed`, coinReader(settings.use().coins), typed);
  const [fault, setFault] = useState<Fault>();
  const change = (part: Partial<RowSetup>) => {
    const next = { ...setup, ...part };
    setSetup(next);
    if (next.source === "own") draft.set(next);
    else draft.forget();
  };
  const { source, count, ...rules } = setup;
  const playOwn = async ({ coins, coin_set: source }: RowCoins) => {
    const spelt = asTyped(coins, source, { told: true });
    const view = await ask("new-row", { ...rules, coins: spelt, source, seed: randomSeed() });
    own.forget();
    draft.forget();
    onDealt(view, own.text);
  };
  const deal = async (source: Money) => {
    const view = await ask("new-row", { ...rules, source, count, seed: randomSeed() });
    if (source !== "numbers" && source !== given.setup.source) settings.change({ coins: source });
    onDealt(view, "");
  };
  const start = () => (source === "own" ? own.submit(playOwn) : deal(source).catch(setFault));
  return (
    <Dialog title={t("row-options-title")} onClose={onClose}>
      <Form onSubmit={start}>
        <Choice
          label={t("row-options-opponent")}
          options={optionsOf(["random", "greedy", "parity", "perfect", "human"], (it) =>
            t(`row-options-opponents-${it}`),
          )}
          picture={(opponent) => <Face of={opponent} />}
          note={t(`row-options-opponent-notes-${setup.opponent}`)}
          value={setup.opponent}
          onChange={(opponent) =>
            change({ opponent, computer_starts: setup.computer_starts && opponent !== "human" })
          }
        />
        <MoneyChoice
          among={[...moneys, "own"]}
          value={source}
          onChange={(source) => change({ source })}
        />
        {setup.source === "own" ? (
          <TypedField typed={own} label={t("row-options-own-coins")} rows={2} onEnter={start} />
        ) : (
          <Stepper
            label={t("row-options-count")}
            {...counts}
            value={setup.count}
            onChange={(count) => change({ count })}
          />
        )}
        <Problem fault={fault} />
        <div class="side-by-side">
          <ShapeChoice value={setup.loop} onChange={(loop) => change({ loop })} />
          {setup.opponent !== "human" && (
            <Choice
              label={t("row-options-starter")}
              options={{
                you: t("row-options-you-start"),
                computer: t("row-options-computer-starts", {
                  name: t(`row-characters-${setup.opponent}`),
                }),
              }}
              value={setup.computer_starts ? "computer" : "you"}
              onChange={(starter) => change({ computer_starts: starter === "computer" })}
            />
          )}
        </div>
        <Button primary submit icon="play">
          {action ?? t("play-start")}
        </Button>
      </Form>
    </Dialog>
  );
}
