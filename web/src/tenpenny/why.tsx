// Why one coin must be on the table, or is the missing one.
import type { Board, Pair, Standing } from "../engine/protocol";
import { useAsk } from "../engine/use-reply";
import { pairWords, sentences, t } from "../words";
import { Pentagon } from "./pentagon";
import { counted, reasoning } from "./words";

function standingWords(board: Board, standing: Standing) {
  const pair = pairWords(standing.coin);
  if (standing.status === "seen") return t("tenpenny-why-seen", { pair, number: standing.at });
  if (standing.status === "ruled-out")
    return sentences(counted(standing.witness), t("tenpenny-why-on-table", { pair }));
  return standing.status === "missing" ? reasoning(board) : t("tenpenny-why-suspect", { pair });
}

export function WhyOnTable({ board, coin }: { board: Board; coin: Pair }) {
  const standing = useAsk("page/why", { position: board.position, coin }).reply;
  if (!standing) return <div class="why" />;
  return (
    <div class="why">
      <p>{standingWords(board, standing)}</p>
      {standing.status === "ruled-out" ? (
        <Pentagon board={board} show="unseen" spotlight={standing.witness} />
      ) : (
        <Pentagon board={board} show="suspects" />
      )}
    </div>
  );
}
