import { Sticker } from "../art/penny";
import type { Color } from "../engine/protocol";
import { useStepState } from "../puzzles/exercise";
import { Pentagon } from "../tenpenny/pentagon";
import { TheRule } from "../tenpenny/rule";
import { anyColor, roundTurns } from "../tenpenny/words";
import { Choice } from "../ui/fields";
import { about, optionsOf, t } from "../words";
import { dearest, Figures, nameOf, patternNames, patterns, threeLineRule, topsOf } from "./figures";
import { Prediction } from "./prediction";
import { asking, showing } from "./step";
import { OnTheTable, useBoard } from "./tenpenny-parts";
import { StrategyTree } from "./tree";

const commonest = patterns.reduce((most, it) => (it.tosses > most.tosses ? it : most));

function RuleAndItsCost() {
  const board = useBoard(topsOf(nameOf(dearest.toss.pattern)));
  if (!threeLineRule) return null;
  const { even, toss } = threeLineRule;
  return (
    <>
      <section class="card beside">
        <TheRule />
        {board && <Pentagon board={board} show="counts" starred={board.rule.colors} />}
      </section>
      <Figures>
        {(write) => (
          <>
            <p>
              {t("answers-rule-even", {
                turns: write(even.expected),
                loss: write(even.loss),
                most: write(even.largest_loss),
              })}
            </p>
            <p>{t("answers-rule-toss", { turns: write(toss.expected) })}</p>
          </>
        )}
      </Figures>
    </>
  );
}

function FirstTurn() {
  const best = commonest.even.best as Color[];
  const shown = commonest.tops.split(" ") as Color[];
  return (
    <>
      <OnTheTable position={commonest.tops} />
      <Prediction
        question={t("answers-strategy-question")}
        options={optionsOf(["common", "rare"], (it) => t(`answers-strategy-options-${it}`))}
        answer={best.some((color) => color === shown[0]) ? "common" : "rare"}
      >
        <p>
          {t("answers-strategy-answer", {
            colors: anyColor(best),
            turns: roundTurns(commonest.even.expected),
          })}
        </p>
        <PatternTable />
      </Prediction>
    </>
  );
}

function BestTurns({ expected, best }: { expected: string; best: Color[] }) {
  return (
    <td>
      <span>{about(expected)}</span>
      <span class="unseen">
        {best.length > 0 && t("answers-strategy-first", { colors: anyColor(best) })}
      </span>
      {best.map((color) => (
        <Sticker key={color} color={color} />
      ))}
    </td>
  );
}

function PatternTable() {
  return (
    <table class="figures">
      <caption class="note">{t("answers-strategy-caption")}</caption>
      <thead>
        <tr>
          {([1, 2, 3] as const).map((column) => (
            <th key={column}>{t(`answers-strategy-heads-${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {patterns.map(({ pattern, even, toss }) => (
          <tr key={nameOf(pattern)}>
            <th scope="row">{nameOf(pattern)}</th>
            <BestTurns expected={even.expected} best={even.best as Color[]} />
            <BestTurns expected={toss.expected} best={toss.best as Color[]} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Explorer() {
  const [{ name, model, chosen }, setTree] = useStepState("tree", {
    name: nameOf(commonest.pattern),
    model: "even" as "even" | "toss",
    chosen: [] as string[],
  });
  return (
    <>
      <Choice
        label={t("answers-tops")}
        options={optionsOf(patternNames, String)}
        value={name}
        onChange={(name) => setTree({ name, model, chosen: [] })}
      />
      <Choice
        label={t("answers-model")}
        options={{ even: t("answers-models-even"), toss: t("answers-models-toss") }}
        note={t(`tenpenny-models-${model}`)}
        value={model}
        onChange={(model) => setTree({ name, model, chosen: [] })}
      />
      <StrategyTree
        model={model}
        path={[topsOf(name), ...chosen]}
        onChange={([, ...chosen]) => setTree({ name, model, chosen })}
      />
    </>
  );
}

export const strategySteps = () => [
  showing(t("answers-strategy-ask"), <RuleAndItsCost />),
  asking(t("answers-strategy-patterns"), <FirstTurn />),
  showing(t("answers-strategy-explore"), <Explorer />),
];
