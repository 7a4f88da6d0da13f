// Another game never takes the place of one that is kept: it gets an address of its own.
import { ask } from "../engine/ask";
import type { View } from "../engine/protocol";
import { go } from "../shell/route";
import { addRecent, type KeptGame, keptGame, nameOfRecent, recentGames } from "./kept";
import { helpUsed } from "./result";
import { expectView } from "./use-match";

/** Keeps a game that has just been dealt, and gives its address. */
export function keepDealt(view: View, extras: Partial<KeptGame> = {}) {
  expectView(view);
  const byHand = view.game === "row" ? view.setup.source === "own" : view.setup.dealer === "human";
  // Coins laid out by hand are work, but the first try already keeps them.
  const hasWork = (byHand && !view.replayed) || view.move_count > 0;
  const stage = view.finished ? "over" : hasWork ? "begun" : "untouched";
  return addRecent(view.game, { record: view.record, stage, ...extras });
}

export const startGame = (view: View, extras?: Partial<KeptGame>) => go(keepDealt(view, extras));

/** The address of a game that came as a link, a code or a page. A second visit carries it on. */
export function receiveGame(view: View, practice = false) {
  const { record } = view;
  const tries = recentGames(view.game).filter((game) =>
    [game.origin, game.record].includes(record),
  );
  const played = tries.find((game) => game.stage !== "untouched");
  const known = played ?? tries[0];
  if (!known) return keepDealt(view, { origin: record, practice });
  if (practice) keptGame(nameOfRecent(known.address)).change({ practice });
  return played && played.record !== record ? `${known.address}?resumed` : known.address;
}

/** Keeps a received game again as it was sent, but as another try at its coins. */
export async function keepFreshCopy({ origin, record, practice }: KeptGame) {
  const sent = await ask("open", { record: origin });
  if (sent.finished || helpUsed(sent).length > 0) return keepDealt(sent, { origin, practice });
  let view = await ask("page/again", { record });
  for (const move of sent.game === "row" ? sent.moves.map(({ place }) => place) : sent.turned)
    view = view.computer_to_move
      ? await ask("play-computer", { record: view.record })
      : await ask("play", { record: view.record, move });
  return keepDealt(view, { origin, practice });
}

/** Whether a link, such as "…#game=tp1-…&practice", asks for adding practice. */
export const asksForPractice = (link: string) => /&practice\b/.test(link);
