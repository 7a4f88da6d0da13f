// How to play each game, and how to play it best with no computer.
import { rules } from "answers.json";
import { ask } from "../engine/ask";
import { useReply } from "../engine/use-reply";
import { lessonCoins } from "../learn/row/coins";
import { Pentagon } from "../tenpenny/pentagon";
import { FindingSuspects, TheRule } from "../tenpenny/rule";
import { roundTurns } from "../tenpenny/words";
import { Problem } from "../ui/problem";
import { rulesOf, Steps } from "../ui/rules";
import { sentences, t } from "../words";
import { PaperPennies, PaperRow } from "./coins";
import { Sheet, type SheetProps } from "./sheet";
import { TaskPicture, Working } from "./task-picture";
import { answer, solve } from "./tasks";

/** The inventor's game, after two turns. */
const example = "R R R G/B G/R B O O Y";

function WhatItIsFor() {
  const expected = rules.find(({ name }) => name === "three-line")?.toss.expected ?? "";
  const best = t("print-rules-toss", { turns: roundTurns(expected) });
  return <p>{sentences(best, t("print-rules-even", { sheet: t("print-kinds-cards") }))}</p>;
}

export function RulesCard({ choices }: SheetProps) {
  const { fusionMove: row, loop } = lessonCoins(choices.coins);
  const { latest, fault } = useReply(choices.coins, () =>
    Promise.all([ask("page/board", { position: example }), solve({ ...row, kind: "fuse" })]),
  );
  if (!latest) return <Problem fault={fault} />;
  const [{ board }, fused] = latest;
  return (
    <Sheet title={t("print-rules-title")} choices={choices}>
      <section class="rules-card">
        <div class="headline">
          <div>
            <h3>{t("print-rules-tenpenny")}</h3>
            <TheRule />
            <WhatItIsFor />
          </div>
          <div>
            <Pentagon board={board} show="counts" starred={board.rule.colors} />
            <PaperPennies {...board} />
          </div>
        </div>
        <div>
          <h4>{t("play-how-to-play")}</h4>
          <Steps steps={rulesOf("tenpenny")} />
        </div>
        <div>
          <h4>{t("print-rules-picture")}</h4>
          <FindingSuspects />
        </div>
      </section>
      <section class="rules-card">
        <div>
          <h3>{t("print-rules-row")}</h3>
          <p>{t("print-rules-peak")}</p>
          <Steps steps={([1, 2, 3] as const).map((step) => t(`lesson-fusion-method-${step}`))} />
        </div>
        <div>
          <h4>{t("play-how-to-play")}</h4>
          <div class="with-loop">
            <Steps steps={rulesOf("row")} />
            <PaperRow coins={loop.coins.split(" ")} coin_set={loop.set} loop numbered={false} />
          </div>
        </div>
        <div class="worked">
          <TaskPicture task={fused} />
          <Working task={fused} />
          <p>{answer(fused)}</p>
        </div>
      </section>
    </Sheet>
  );
}
