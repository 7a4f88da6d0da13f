import { Icon } from "../art/icons";
import type { Game } from "../engine/protocol";
import { PuzzleFinder } from "../puzzles/finder";
import { Levels } from "../puzzles/levels";
import { CoinChoice } from "../row/fields";
import { finishedLessons } from "../shell/achieved";
import { BadAddress } from "../shell/bad-address";
import { go, type Place } from "../shell/route";
import { LinkButton } from "../ui/button";
import { Title } from "../ui/title";
import { t } from "../words";
import { lessonsOf, stepsOf } from "./lessons";
import { LessonView } from "./view";

function Shelf({ game }: { game: Game }) {
  const finished = finishedLessons.use();
  return (
    <section class="card stack">
      <h2>{t(`sections-${game}`)}</h2>
      <ol class="lessons">
        {lessonsOf(game).map(({ name, title, picture }) => (
          <li key={name}>
            <a href={`#learn/${name}`}>
              {picture}
              <span>{title}</span>
              {finished.includes(name) && <span class="unseen">{t("learn-finished")}</span>}
              <Icon name={finished.includes(name) ? "tick" : "next"} />
            </a>
          </li>
        ))}
      </ol>
      {game === "row" ? (
        <LinkButton to="sandbox" icon="plus">
          {t("sandbox-open")}
        </LinkButton>
      ) : (
        <LinkButton to="answers" icon="search">
          {t("answers-title")}
        </LinkButton>
      )}
      <h3>{t("puzzles-heading", { game: t(`sections-${game}`) })}</h3>
      <Levels game={game} />
    </section>
  );
}

/** "#learn/greedy/2" is the second step of that lesson. */
function LessonScreen({ name, step }: { name: string; step: string }) {
  if (!/^\d+$/.test(step) || !stepsOf(name)[Number(step) - 1]) return <BadAddress />;
  return (
    <LessonView
      name={name}
      step={Number(step)}
      onStep={(step) => go(`learn/${name}/${step}`)}
      onLeave={() => go("learn")}
    />
  );
}

export function LearnScreen({ path: [name, step = "1"] }: Place) {
  if (name) return <LessonScreen name={name.toLowerCase()} step={step} />;
  return (
    <div class="stack">
      <Title text={t("learn-title")} />
      <div class="game-cards">
        <Shelf game="row" />
        <Shelf game="tenpenny" />
      </div>
      <PuzzleFinder />
      <section class="card">
        <CoinChoice />
      </section>
    </div>
  );
}
