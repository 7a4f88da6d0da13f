// Adding practice: after each pick, the child works out the new total.
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Money, RowMove, RowView, SumVerdict } from "../engine/protocol";
import type { KeptGame, Sum } from "../play/kept";
import { latestSum, placesOf } from "../play/stage";
import type { Match } from "../play/use-match";
import { Button } from "../ui/button";
import { Form } from "../ui/fields";
import { useArrivalFocus } from "../ui/focus";
import { useReadAloud } from "../ui/spoken";
import { amount, inSmallUnits, number, t, withoutBidiMarks } from "../words";

const triesBeforeTelling = 2;

/** Kept with the move itself, so that neither a reload nor Undo and Redo can skip the sum. */
export function askForSum(view: RowView, { sums }: KeptGame) {
  const sum = { places: placesOf(view), record: view.record, answers: [], done: false };
  return { sums: [...sums, sum] };
}

/** Sums are in pence or cents, so a coin such as £2 is spelt out. */
function speltOut({ value }: RowMove, set: Money) {
  if (set === "numbers") return "";
  const [coin, small] = [amount(value, set), withoutBidiMarks(inSmallUnits(value, set))];
  return coin === small ? "" : t("adding-same-as", { coin, small });
}

export function AddingUp({ match, move }: { match: Match<RowView>; move: RowMove }) {
  const field = useArrivalFocus<HTMLInputElement>();
  const [misses, setMisses] = useState<SumVerdict[]>([]);
  const wholeNumbers = match.view.coins.every((coin) => /^\d+$/.test(coin));
  const check = async () => {
    const answer = field.current?.value ?? "";
    const checked = await ask("page/check-sum", { record: match.view.record, answer });
    const done = checked.verdict === "right";
    const asked = latestSum(match.view, match.kept);
    const answered = (sum: Sum) => ({ ...sum, answers: [...sum.answers, answer], done });
    if (checked.verdict !== "unreadable")
      match.keep({ sums: match.kept.sums.map((sum) => (sum === asked ? answered(sum) : sum)) });
    if (done) return;
    setMisses([...misses, checked]);
    field.current?.focus();
    field.current?.select();
  };
  const before = number(move.total_before);
  const back = move.value.startsWith("-");
  const step = number(move.value.replace("-", ""));
  const correction = () => {
    const last = misses.at(-1);
    if (!last || last.verdict === "right") return speltOut(move, match.view.coin_set);
    const tries = latestSum(match.view, match.kept)?.answers.length ?? 0;
    if (tries >= triesBeforeTelling)
      return t("adding-tell", { before, coin: number(move.value), total: number(last.total) });
    if (last.verdict === "unreadable") return t("adding-unreadable");
    return t(`adding-${last.verdict}-${back ? "back" : "on"}`, { before, step });
  };
  useReadAloud(
    misses.length === 0
      ? t(back ? "adding-spoken-back" : "adding-spoken-on", { before, step })
      : correction(),
  );
  return (
    <section class="card adding">
      <Form onSubmit={check}>
        <div class="sum centred">
          <label class="centred">
            {`${before} ${back ? "−" : "+"} ${step} =`}
            <input ref={field} inputMode={wholeNumbers ? "numeric" : "text"} autocomplete="off" />
          </label>
          <Button primary submit icon="tick">
            {t("adding-check")}
          </Button>
        </div>
        <p role="status">{correction()}</p>
      </Form>
    </section>
  );
}
