import { Sticker } from "../art/penny";
import { facesOf } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { kindOf } from "../money/sets";
import { Problem } from "../ui/problem";
import { Steps } from "../ui/rules";
import { amount, number, pairWords, t } from "../words";
import { labelCoins } from "./address";
import { Sheet, type SheetProps } from "./sheet";

/** In millimetres: the widest labels of which four pairs fit across a sheet. */
const mostForFour = 21.5;

export function Labels({ choices }: SheetProps) {
  const coin = labelCoins.get(choices.size);
  const diameter = coin && kindOf(coin.value, coin.set)?.diameter;
  const { latest, fault } = useAsk("page/coin-set", { colors: choices.colors });
  if (!latest || !diameter) return <Problem fault={fault} />;
  const { pairs } = latest;
  const [across, down] = Number(diameter) > mostForFour ? [3, 5] : [4, 6];
  const pages = Array.from({ length: Math.ceil(pairs.length / (across * down)) }, (_, page) =>
    pairs.slice(page * across * down, (page + 1) * across * down),
  );
  const steps = [
    t("print-labels-find", { coins: pairs.length, coin: amount(coin.value, coin.set) }),
    t("print-labels-stick"),
    t("print-labels-check"),
  ];
  return (
    <>
      {pages.map((onPage) => (
        <Sheet key={onPage[0]} title={t("print-labels-title")} choices={choices}>
          <Steps steps={steps} />
          <ul class="labels" style={{ "--columns": across, "--coin": `${diameter}mm` }}>
            {onPage.map((pair) => (
              <li key={pair}>
                {facesOf(pair).map((color) => (
                  <Sticker key={color} color={color} />
                ))}
                <span>{t("print-labels-pair", { pair: pairWords(pair) })}</span>
              </li>
            ))}
          </ul>
          <p class="ruler">{t("print-labels-ruler", { diameter: number(diameter) })}</p>
        </Sheet>
      ))}
    </>
  );
}
