// Best play for one set of tops, with coins laid out Bob's way. It must be enough by itself.
import type { ComponentChildren } from "preact";
import { Icon } from "../art/icons";
import { Penny, TopAndUnder } from "../art/penny";
import type { Card, CardCase, Measure, Pair } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { PaperPennies } from "../print/coins";
import { Problem } from "../ui/problem";
import { Steps } from "../ui/rules";
import { colorName, faceNames, pairWords, phrases, sentences, t } from "../words";
import { allColors, patternName, preciseTurns, proof, stackWords } from "./words";

/** A larger family is drawn once, for the reader to rename. */
const mostDrawn = 4;

export function Exception({ seen, turn }: CardCase) {
  const label = phrases(stackWords(seen), t("tenpenny-turn", { colors: colorName(turn) }));
  return (
    <div class="coin-line exception" role="img" aria-label={label}>
      {seen.map((pair) => (
        <TopAndUnder key={pair} pair={pair} />
      ))}
      <Icon name="next" />
      <Penny color={turn} />
    </div>
  );
}

function Exceptions({ card: { exceptions, only_after, alike, tops } }: { card: Card }) {
  const whole = exceptions.every(({ also }) => also.length < mostDrawn);
  // In the order of the tops, as a word is looked up by its letters.
  const rank = (faces: string) => faces.replace(/\w/g, (it) => `${tops.join("").indexOf(it)}`);
  const cases = exceptions
    .flatMap((family) => [family, ...(whole ? family.also : [])])
    .map(({ seen, turn }) => ({ seen: sortedBy(seen, rank), turn }));
  const sample = cases.flatMap(({ seen }) => seen)[0];
  const waiting = only_after && t("card-only-after", { pair: pairWords(only_after) });
  const renamings = alike.map((colors) => {
    const [one = "", other = ""] = colors.map(colorName);
    return t("card-rename", { colors: allColors(colors), one, other });
  });
  return (
    <>
      <div class="exceptions-key">
        <p>
          <strong>{t("card-exceptions")}</strong>{" "}
          {sentences(waiting, t("card-exceptions-help"), ...(whole ? [] : renamings))}
        </p>
        {sample && <StackKey pair={sample} text={t("card-key", faceNames(sample))} />}
      </div>
      <div class="exceptions">
        {[...new Set(cases.map(({ seen }) => seen.length))].map((count) => (
          <div key={count}>
            <h4>{t("card-turned", { count })}</h4>
            <div>
              {sortedBy(cases, ({ seen }) => rank(seen.join()))
                .filter(({ seen }) => seen.length === count)
                .map((it) => (
                  <Exception key={it.seen.join()} {...it} />
                ))}
            </div>
          </div>
        ))}
      </div>
    </>
  );
}

const sortedBy = <Item,>(items: Item[], key: (item: Item) => string) =>
  [...items].sort((one, other) => key(one).localeCompare(key(other)));

export const StackKey = ({ pair, text }: { pair: Pair; text: string }) => (
  <p class="stack-key note">
    <TopAndUnder pair={pair} />
    {text}
  </p>
);

const lineWords = (measure: Measure, index: number) =>
  t(index ? "card-next-line" : "card-first-line", { measure: t(`card-measure-${measure}`) });

function Lines({ card: { measures, among_suspects } }: { card: Card }) {
  const partners = measures.includes("partners") && t("card-partners");
  return (
    <>
      <p class="card-stop">{t("card-stop")}</p>
      <p>{t(among_suspects ? "card-among-suspects" : "card-among-shown")}</p>
      <Steps steps={measures.map(lineWords)} />
      <p>{sentences(t("card-free-tie"), t("card-tip"))}</p>
      {among_suspects && (
        <p>
          {sentences(t("card-suspects"), t("suspects-draw"), t("suspects-cross-off"), partners)}
        </p>
      )}
    </>
  );
}

export function StrategyCard({ card }: { card: Card }) {
  return (
    <section class="card strategy-card">
      <div class="heading">
        <h3>{t("card-title", { pattern: patternName(card.pattern) })}</h3>
        <PaperPennies coins={card.tops.map((top) => ({ top }))} />
      </div>
      {card.missing ? <p>{proof(card.missing)}</p> : <Lines card={card} />}
      {card.exceptions.length > 0 && <Exceptions card={card} />}
      <p class="note">{t("card-expected", { turns: preciseTurns(card.expected) })}</p>
    </section>
  );
}

/** Draws from the card for these tops, or says why there is none. */
export function WithCard(props: { tops: string; children: (card: Card) => ComponentChildren }) {
  const { latest, fault } = useAsk("card", { position: props.tops });
  if (!latest) return <Problem fault={fault} lead={t("real-coins-impossible")} />;
  return <>{props.children(latest)}</>;
}
