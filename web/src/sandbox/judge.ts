// What the engine makes of the sandbox's coins, and how to say it.
import { ask } from "../engine/ask";
import type { Judged } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { sumsOf } from "../row/words";
import { solvedChallenges } from "../shell/achieved";
import { amount, sentences, t } from "../words";
import { type Sandbox, sandboxAddress } from "./address";

export function useJudge(sandbox: Sandbox) {
  const { coins, loop, challenge } = sandbox;
  return useReply(coins.length > 0 ? sandboxAddress(sandbox) : undefined, async () => {
    const judged = await ask("page/sandbox", { coins, loop, challenge });
    if (challenge && judged.verdict === "solved") solvedChallenges.add(challenge);
    return judged;
  });
}

export function outcome(judged: Judged | undefined, { money, coins }: Sandbox) {
  if (!judged) return coins.length > 0 ? "" : t("sandbox-empty");
  const { best, verdict, places } = judged;
  const result = t("sandbox-result", { result: best.result, by: amount(best.by, money) });
  if (!verdict || verdict === "first-cannot-win" || verdict === "first-does-not-lose")
    return result;
  if (verdict === "solved") return sentences(t("sandbox-solved"), result);
  if (verdict === "sums-differ")
    return t("sandbox-sums-differ", sumsOf({ places, coin_set: money }));
  return t(`sandbox-${verdict}`);
}
