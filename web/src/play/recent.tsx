// Lists of the games that the browser keeps, each a link back to its game.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../art/faces";
import { Icon } from "../art/icons";
import { Penny } from "../art/penny";
import { ask } from "../engine/ask";
import type { View } from "../engine/protocol";
import { useReply } from "../engine/use-reply";
import { rowSummary } from "../row/words";
import { storageChanges, storageTrouble } from "../shell/storage";
import { Button } from "../ui/button";
import { Title } from "../ui/title";
import { locale, phrases, t } from "../words";
import { type Kind, keptGame, nameOfRecent, type RecentGame, recentGames } from "./kept";
import { stageOf } from "./stage";

function useGamesWithWork(kind?: Kind) {
  storageChanges.use();
  return recentGames(kind).filter((game) => game.stage !== "untouched");
}

function when(at: number) {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const day = today ? {} : ({ day: "numeric", month: "short" } as const);
  return new Date(at).toLocaleString(locale(), { ...day, hour: "numeric", minute: "2-digit" });
}

function standing(game: RecentGame, view: View | undefined) {
  if ((view ? stageOf(view, game) : game.stage) === "over") return t("recent-finished");
  return t("recent-moves", { count: view?.move_count ?? Math.max(0, game.positions.length - 1) });
}

function Entry(props: { game: RecentGame; gone?: boolean; children?: ComponentChildren }) {
  const { game, gone, children } = props;
  const view = useReply(game.record || undefined, () =>
    ask("open", { record: game.record }),
  ).latest;
  return (
    <li class={gone ? "forgotten" : undefined}>
      <a href={gone ? undefined : `#${game.address}`}>
        {game.kind === "row" ? (
          <Face of={view?.game === "row" ? view.setup.opponent : "you"} />
        ) : (
          <Penny />
        )}
        <p>
          <strong>{view?.game === "row" ? rowSummary(view) : t(`recent-${game.kind}`)}</strong>
          <span class="note">{phrases(standing(game, view), when(game.at))}</span>
        </p>
        {!children && <Icon name="next" />}
      </a>
      {children}
    </li>
  );
}

const mostOffered = 3;

/** Offers back the latest few. */
export function OtherGames({ kind, except }: { kind?: Kind; except?: string }) {
  const games = useGamesWithWork(kind).filter((game) => game.address !== except);
  if (games.length === 0) return null;
  return (
    <section class="card stack recent">
      <h2>{t(except ? "recent-others" : "recent-title")}</h2>
      <ul>
        {games.slice(0, mostOffered).map((game) => (
          <Entry key={game.address} game={game} />
        ))}
      </ul>
      <a class="aside" href="#games">
        {t("recent-all")}
      </a>
    </section>
  );
}

export function GamesScreen() {
  const games = useGamesWithWork();
  // These keep their places, so that nothing slides under the finger, and can be put back.
  const [forgotten, setForgotten] = useState<RecentGame[]>([]);
  const [order] = useState(games.map((game) => game.address));
  const toggle = (game: RecentGame, gone: boolean) => {
    const { kind: _kind, address, ...kept } = game;
    if (gone) keptGame(nameOfRecent(address)).change(kept);
    else keptGame(nameOfRecent(address)).forget();
    setForgotten(gone ? forgotten.filter((other) => other !== game) : [...forgotten, game]);
  };
  const shown = [...games, ...forgotten].sort(
    (one, other) => order.indexOf(one.address) - order.indexOf(other.address),
  );
  return (
    <section class="card stack prose recent">
      <Title text={t("recent-title")} />
      {shown.length === 0 && <p class="note">{t("recent-none")}</p>}
      {shown.length > 0 && !storageTrouble.get() && <p class="note">{t("recent-kept-here")}</p>}
      <ul>
        {shown.map((game) => {
          const gone = forgotten.includes(game);
          return (
            <Entry key={game.address} game={game} gone={gone}>
              <Button
                icon={gone ? "undo" : "bin"}
                label={t(gone ? "recent-put-back" : "recent-forget")}
                onClick={() => toggle(game, gone)}
              />
            </Entry>
          );
        })}
      </ul>
    </section>
  );
}
