// The sandbox lives in its address: "sandbox?coins=5+1+5+10&money=uk&loop=1&challenge=lost-loop".
import type { Challenge, Money } from "../engine/protocol";
import { moneys } from "../money/sets";

/** From the easiest to the hardest, and whether each wants a loop. */
export const wantsLoop: Record<Challenge, boolean> = {
  "second-wins": false,
  "greedy-loses": false,
  "equal-parity": false,
  "small-opening": true,
  "lost-loop": true,
};
export const challenges = Object.keys(wantsLoop) as Challenge[];

/** As many as a game may have. */
export const mostCoins = 100;

export interface Sandbox {
  /** In the money's small unit. */
  coins: string[];
  money: Money;
  loop: boolean;
  challenge?: Challenge;
}

export function sandboxQuery({ coins, money, loop, challenge }: Sandbox) {
  const query = new URLSearchParams({ coins: coins.join(" "), money });
  if (loop) query.set("loop", "1");
  if (challenge) query.set("challenge", challenge);
  return String(query);
}

export const sandboxAddress = (sandbox: Sandbox) => `sandbox?${sandboxQuery(sandbox)}`;

/** What the address leaves out comes from `usual`. Undefined if it has something unknown. */
export function readSandbox(query: URLSearchParams, usual: Sandbox): Sandbox | undefined {
  const coins = query
    .get("coins")
    ?.split(/[\s,]+/)
    .filter(Boolean);
  const money = moneys.find((it) => it === (query.get("money") ?? usual.money));
  const challenge = challenges.find((it) => it === query.get("challenge"));
  if (!money || (query.has("challenge") && !challenge)) return undefined;
  if (coins && (coins.length > mostCoins || !coins.every((coin) => /^-?\d+(\.\d+)?$/.test(coin))))
    return undefined;
  if (coins) return { coins, money, challenge, loop: query.get("loop") === "1" };
  return challenge
    ? { ...usual, money, challenge, loop: wantsLoop[challenge] }
    : { ...usual, money };
}
