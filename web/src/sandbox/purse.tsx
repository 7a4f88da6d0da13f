// The coins that can be put on the table.
import { useState } from "preact/hooks";
import { Coin } from "../art/coin";
import { ask } from "../engine/ask";
import type { Fault, Money, RowOpening } from "../engine/protocol";
import { kindsOf } from "../money/sets";
import { Button } from "../ui/button";
import { Form, TextLine } from "../ui/fields";
import { Problem } from "../ui/problem";
import { amount, t } from "../words";

interface Props {
  money: Money;
  /** The place of the coin that is to be changed. Without one, coins are added. */
  place: number | undefined;
  onCoins: (coins: string[]) => void;
}

export function Purse({ money, place, onCoins }: Props) {
  const values = money === "numbers" ? [..."0123456789"] : kindsOf(money).map(({ value }) => value);
  return (
    <fieldset class="purse">
      <legend>{place ? t("sandbox-change", { place }) : t("sandbox-add")}</legend>
      <div class="centred" style={{ "--half": Math.max(4, Math.ceil(values.length / 2)) }}>
        {values.map((value) => (
          <button
            type="button"
            key={value}
            data-repeats={!place || undefined}
            aria-label={amount(value, money)}
            onClick={() => onCoins([value])}
          >
            <Coin value={value} set={money} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** For amounts that the purse lacks. The engine reads them. */
export function TypedCoins({ money, place, onCoins }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Fault>();
  const use = ({ coins }: RowOpening) => {
    onCoins(coins);
    setText("");
    setFault(undefined);
  };
  return (
    <Form onSubmit={() => ask("hint", { coins: text, source: money }).then(use, setFault)}>
      <div class="typed-number">
        <TextLine
          label={t("sandbox-type")}
          dir="ltr"
          autocapitalize="off"
          value={text}
          onChange={setText}
        />
        <Button submit>
          {place ? t("sandbox-change-typed", { place }) : t("sandbox-add-typed")}
        </Button>
      </div>
      <Problem fault={fault} />
    </Form>
  );
}
