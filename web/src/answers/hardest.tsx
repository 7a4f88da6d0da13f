// The third question.
import { dearest, die } from "answers.json";
import type { ComponentChildren } from "preact";
import { Die } from "../art/die";
import { TopAndUnder } from "../art/penny";
import { ask } from "../engine/ask";
import type { Pair } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { useReply } from "../engine/use-reply";
import { useStepState } from "../puzzles/exercise";
import { StackKey } from "../tenpenny/card";
import { patternName, preciseTurns, stackWords } from "../tenpenny/words";
import { Button } from "../ui/button";
import { pairWords, percent, t } from "../words";
import { CoinsToTurn } from "./coins-to-turn";
import { Exactly } from "./figures";

const { pattern, expected, constructor: mix } = dearest.minimax;
const unbroken = patternName(pattern).replace(/-/g, "-\u2060");

/** The layout for each face of the die, from one spot to six. */
const faces = die.layouts.flatMap(({ layout, faces }) => Array<string>(faces).fill(layout));

function Layout(props: { layout: string; missing: string; children: ComponentChildren }) {
  const coins = props.layout.split(" ") as Pair[];
  return (
    <li>
      <p class="layout-caption">
        {props.children}
        {t("answers-hardest-hide", { pair: pairWords(props.missing as Pair) })}
      </p>
      <div class="coin-line" role="img" aria-label={stackWords(coins)}>
        {coins.map((pair) => (
          <TopAndUnder key={pair} pair={pair} />
        ))}
      </div>
    </li>
  );
}

function WithADie() {
  const { expected, loss, single } = die;
  const sample = faces[0]?.split(" ")[0] as Pair;
  return (
    <>
      <p>{t("answers-die")}</p>
      <figure class="die-layouts">
        <ul class="layouts">
          {die.layouts.map((it) => (
            <Layout key={it.layout} {...it}>
              {faces.map((layout, at) => layout === it.layout && <Die key={at} spots={at + 1} />)}
            </Layout>
          ))}
        </ul>
        <StackKey pair={sample} text={stackWords([sample])} />
      </figure>
      <p>
        {t("answers-die-worth", {
          turns: preciseTurns(expected),
          loss: preciseTurns(loss),
          single: preciseTurns(single),
        })}
      </p>
    </>
  );
}

const freshGame = () => ({ seed: randomSeed(), turned: [] as number[] });
const firstGame = freshGame();

/** A match shows its undersides once any coin has been named. */
async function hardestLayout(seed: string) {
  const { record } = await ask("new-tenpenny", { dealer: "minimax", seed });
  const view = await ask("play", { record, move: "guess R/G" });
  const coins = view.game === "tenpenny" ? view.end?.layout : undefined;
  return coins?.map(({ top, under }) => `${top}/${under}`).join(" ");
}

function HardestToTurn() {
  const [{ seed, turned }, setGame] = useStepState("hardest", firstGame);
  const layout = useReply(seed, () => hardestLayout(seed)).latest;
  if (!layout) return null;
  return (
    <CoinsToTurn
      layout={layout}
      prompt={t("answers-hardest-try")}
      value={turned}
      onChange={(turned) => setGame({ seed, turned })}
    >
      <Button icon="again" onClick={() => setGame(freshGame())}>
        {t("answers-hardest-again")}
      </Button>
    </CoinsToTurn>
  );
}

export function Hardest() {
  const turns = preciseTurns(expected);
  const shares = mix.map(({ chance }) => chance);
  return (
    <>
      <p class="answer">{t("answers-hardest", { pattern: unbroken, turns })}</p>
      <WithADie />
      <h3>{t("answers-mix")}</h3>
      <p>{t("answers-mix-help")}</p>
      <ul class="layouts">
        {mix.map((it) => (
          <Layout key={it.layout} {...it}>
            <strong>{percent(it.chance, 1)}</strong>
          </Layout>
        ))}
      </ul>
      <HardestToTurn />
      <h3>{t("answers-why")}</h3>
      <p>{t("answers-hardest-why", { turns })}</p>
      <p>{t("answers-certificate")}</p>
      <Exactly minimax={[expected, die.expected, die.loss, die.single, ...shares]} />
    </>
  );
}
