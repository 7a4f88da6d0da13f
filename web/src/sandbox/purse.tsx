// The coins that can be put on the table.
import { useState } from "preact/hooks";
import { Coin } from "../art/coin";
import type { Fault, Money } from "../engine/protocol";
import { kindsOf } from "../money/sets";
import { coinReader } from "../row/reader";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { TypedField, useTyped } from "../ui/typed-field";
import { amount, t } from "../words";

const tooMany = (): Fault => ({ code: "coin-count", message: "" });

interface Props {
  money: Money;
  /** The place of the coin that is to be changed. Without one, coins are added. */
  place: number | undefined;
  /** False if the table has no room for them. */
  onCoins: (coins: string[]) => boolean;
}

export function Purse({ money, place, full, onCoins }: Props & { full: boolean }) {
  const [fault, setFault] = useState<Fault>();
  const values = money === "numbers" ? [..."0123456789"] : kindsOf(money).map(({ value }) => value);
  return (
    <fieldset class="purse">
      <legend>{place ? t("sandbox-change", { place }) : t("sandbox-add")}</legend>
      <div class="centred" style={{ "--half": Math.max(4, Math.ceil(values.length / 2)) }}>
        {values.map((value) => (
          <button
            type="button"
            key={value}
            data-repeats={place ? undefined : "quickly"}
            aria-label={amount(value, money)}
            onClick={() => setFault(onCoins([value]) ? undefined : tooMany())}
          >
            <Coin value={value} set={money} />
          </button>
        ))}
      </div>
      {full && <Problem fault={fault} />}
    </fieldset>
  );
}

/** For amounts that the purse lacks. */
export function TypedCoins({ money, place, onCoins }: Props) {
  const typed = useTyped("sandbox-typed", coinReader(money, { joins: true }));
  const put = () =>
    typed.submit(({ coins }) => {
      if (!onCoins(coins)) throw tooMany();
      typed.type("");
    });
  return (
    <TypedField typed={typed} label={t("sandbox-type")} onEnter={put}>
      <Button onClick={put}>
        {place ? t("sandbox-change-typed", { place }) : t("sandbox-add-typed")}
      </Button>
    </TypedField>
  );
}
