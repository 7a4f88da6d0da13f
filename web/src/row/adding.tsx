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
  const [miss, setMiss] = useState<SumVerdict>();
  const asked = latestSum(match.view, match.kept);
  const wholeNumbers = match.view.coins.every((coin) => /^\d+$/.test(coin));
  const check = async () => {
    const answer = field.current?.value ?? "";
    const checked = await ask("page/check-sum", { record: match.view.record, answer });
    const done = checked.verdict === "right";
    const answered = (sum: Sum) => ({ ...sum, answers: [...sum.answers, answer], done });
    if (checked.verdict !== "unreadable")
      match.keep({ sums: match.kept.sums.map((sum) => (sum === asked ? answered(sum) : sum)) });
    if (done) return;
    setMiss(checked);
    field.current?.focus();
    field.current?.select();
  };
  const before = number(move.total_before);
  const back = move.value.startsWith("-");
  const step = number(move.value.replace("-", ""));
  const correction = () => {
    if (!miss || miss.verdict === "right") return speltOut(move, match.view.coin_set);
    if ((asked?.answers.length ?? 0) >= triesBeforeTelling)
      return t("adding-tell", { before, coin: number(move.value), total: number(miss.total) });
    if (miss.verdict === "unreadable") return t("adding-unreadable");
    return t(`adding-${miss.verdict}-${back ? "back" : "on"}`, { before, step });
  };
  useReadAloud(
    miss ? correction() : t(back ? "adding-spoken-back" : "adding-spoken-on", { before, step }),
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
