import { useState } from "preact/hooks";
import { Face } from "../art/faces";
import { ask } from "../engine/ask";
import type { Fault, RowSetup, RowView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { moneys } from "../money/sets";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Choice, Form, Stepper, TextBox } from "../ui/fields";
import { Problem } from "../ui/problem";
import { optionsOf, t } from "../words";
import { MoneyChoice, ShapeChoice } from "./fields";

const counts = { least: 2, most: 40 };

/** Your own coins may be fewer or more than the page offers to deal. */
export const offeredCount = ({ count }: RowSetup) =>
  Math.max(counts.least, Math.min(counts.most, count));

/** Coins that have been typed and not yet played outlast the dialog. */
const draft = stored("row/typed", "");

interface Props {
  setup: RowSetup;
  /** What the box for one's own coins starts with. */
  typed?: string;
  /** The words on the button. */
  action?: string;
  onDealt: (view: RowView, typed: string) => void;
  onClose: () => void;
}

export function RowOptions({ typed = "", action, onDealt, onClose, ...given }: Props) {
  const [setup, setSetup] = useState({ ...given.setup, count: offeredCount(given.setup) });
  const [ownCoins, setOwnCoins] = useState(draft.get() || typed);
  const [fault, setFault] = useState<Fault>();
  const change = (part: Partial<RowSetup>) => setSetup({ ...setup, ...part });
  const type = (text: string) => {
    setOwnCoins(text);
    draft.set(text);
  };
  const { source, count, ...rules } = setup;
  const coins =
    source === "own" ? { coins: ownCoins, source: settings.get().coins } : { source, count };
  const start = () =>
    ask("new-row", { ...rules, ...coins, seed: randomSeed() }).then((view) => {
      if (source === "own") draft.forget();
      else if (source !== "numbers" && source !== given.setup.source)
        settings.change({ coins: source });
      onDealt(view, source === "own" ? ownCoins : "");
    }, setFault);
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
          <TextBox
            label={t("row-options-own-coins")}
            value={ownCoins}
            onChange={type}
            onEnter={start}
          />
        ) : (
          <Stepper
            label={t("row-options-count")}
            {...counts}
            value={setup.count}
            onChange={(count) => change({ count })}
          />
        )}
        <Problem fault={fault} lead={t("row-options-refused")} />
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
