import { BothFaces } from "../art/penny";
import { ask } from "../engine/ask";
import { facesOf, type Pair, pairOf, type Review, type TenpennyView } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { ResultCard } from "../play/result";
import type { ReviewWords } from "../play/review";
import type { Match } from "../play/use-match";
import { Maths } from "../ui/maths";
import { colorName, pairWords, roughly, t, turns } from "../words";
import { found, roundTurns } from "./words";

type GameEnd = NonNullable<TenpennyView["end"]>;

export function tenpennyReviewWords(view: TenpennyView): ReviewWords {
  const coinAt = (number: number): Pair => {
    const { top = "R", under = top } = (view.end?.layout ?? view.board.coins)[number - 1] ?? {};
    return pairOf(top, under);
  };
  return {
    caption: t("tenpenny-chart"),
    unjudged: view.safe_mixture ? t("tenpenny-mixed-turn") : undefined,
    picture: ({ move }) => <BothFaces pair={coinAt(move)} />,
    played: ({ move }) => found(move, coinAt(move)),
    cost({ needless, loss, better = 0 }) {
      if (needless) return t("tenpenny-needless");
      const coin = { number: better, color: colorName(facesOf(coinAt(better))[0]) };
      return roughly(loss) > 0
        ? t("tenpenny-cost", { ...coin, turns: roundTurns(loss) })
        : t("tenpenny-cost-tiny", coin);
    },
  };
}

function ExactFigures({ view, review }: { view: TenpennyView; review: Review }) {
  const costly = view.safe_mixture ? [] : review.moves.filter((move) => !move.perfect);
  return (
    <Maths>
      <p>{t("tenpenny-par", { turns: turns(review.par) })}</p>
      {costly.map(({ move, loss }) => (
        <p key={move}>{t("tenpenny-cost-exact", { number: move, turns: turns(loss) })}</p>
      ))}
      <p class="note">{t(`tenpenny-models-${view.model}`)}</p>
    </Maths>
  );
}

interface Props {
  match: Match<TenpennyView>;
  end: GameEnd;
  onNew?: () => void;
}

export function TenpennyResult({ match, end, onNew }: Props) {
  const { view } = match;
  const review = useReply(match.turn, () => ask("review", { record: view.record })).reply;
  const byComputer = view.setup.computer_guesses;
  return (
    <ResultCard
      match={match}
      headline={t(`tenpenny-headline-${byComputer ? "computer" : end.result}`, {
        count: view.turned.length,
      })}
      picture={<BothFaces pair={end.guess} />}
      celebrate={end.result === "proven" && !byComputer}
      onNew={onNew}
    >
      <p>
        {t(`tenpenny-verdict-${end.result}`, {
          missing: pairWords(end.missing),
          guess: pairWords(end.guess),
        })}
      </p>
      {view.safe_mixture && <p>{t("tenpenny-mixture")}</p>}
      <p aria-live="polite">{review && t("tenpenny-par", { turns: roundTurns(review.par) })}</p>
      {review && <ExactFigures view={view} review={review} />}
    </ResultCard>
  );
}
