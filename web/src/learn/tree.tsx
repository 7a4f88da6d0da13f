// The best strategy as a tree. Each level is one turn; choosing a branch opens the next.
import { BothFaces, Penny } from "../art/penny";
import { type Model, pairOf } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { TurnMaths } from "../tenpenny/hint";
import { reasoning, roundTurns } from "../tenpenny/words";
import { colorName, percent, t } from "../words";
import { OnTheTable } from "./tenpenny-parts";

interface Props {
  model: Model;
  /** The opening, and the position after each branch that has been chosen. */
  path: string[];
  onChange: (path: string[]) => void;
}

function Level({ model, path, depth, onChange }: Props & { depth: number }) {
  const [position = "", chosen] = path.slice(depth);
  const advice = useAsk("hint", { model, position }).reply;
  if (!advice) return null;
  const { board } = advice;
  const turn = advice.turns.find(({ color }) => advice.colors.includes(color));
  if (!turn)
    return (
      <p class="node leaf">
        {board.candidates[0] && <BothFaces pair={board.candidates[0]} />}
        {reasoning(board)}
      </p>
    );
  return (
    <>
      <p class="node">
        <Penny color={turn.color} />
        <span>
          <strong>{t("tenpenny-turn", { colors: colorName(turn.color) })}</strong>
          {t("tenpenny-turns-to-go", { turns: roundTurns(turn.expected) })}
        </span>
      </p>
      <div class="branches">
        {turn.outcomes.map((outcome) => (
          <div key={outcome.under}>
            <button
              type="button"
              class="button"
              aria-expanded={outcome.position === chosen}
              aria-label={t("answers-branch-label", {
                color: colorName(outcome.under),
                percent: percent(outcome.chance),
              })}
              onClick={() => onChange([...path.slice(0, depth + 1), outcome.position])}
            >
              <BothFaces pair={pairOf(turn.color, outcome.under)} />
              {percent(outcome.chance)}
            </button>
          </div>
        ))}
      </div>
      {!chosen && <TurnMaths advice={advice} />}
    </>
  );
}

export function StrategyTree(props: Props) {
  const { model, path } = props;
  return (
    <div class="explorer">
      <OnTheTable position={path.at(-1) ?? ""} />
      <section class="card tree" aria-label={t("answers-tree")} aria-live="polite">
        {path.map((position, depth) => (
          <Level key={model + position} {...props} depth={depth} />
        ))}
      </section>
    </div>
  );
}
