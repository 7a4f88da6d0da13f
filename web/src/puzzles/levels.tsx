import { Icon } from "../art/icons";
import type { Game } from "../engine/protocol";
import { solvedPuzzles } from "../shell/achieved";
import { LinkButton } from "../ui/button";
import { t } from "../words";
import { levels } from "./numbering";

/** A way into each level of a game's puzzles, with how many of them are solved. */
export function Levels({ game }: { game: Game }) {
  const solved = solvedPuzzles.use();
  return (
    <div class="levels">
      {levels.map((level) => {
        const address = `puzzle/${game}/${level}`;
        const count = solved.filter((it) => String(it).startsWith(address)).length;
        return (
          <LinkButton key={level} to={address}>
            <span class="stars">
              {Array.from({ length: Number(level) }, (_, star) => (
                <Icon key={star} name="star" />
              ))}
            </span>
            <span>{t(`puzzles-levels-${level}`)}</span>
            {count > 0 && <small>{t("puzzles-solved-count", { count })}</small>}
          </LinkButton>
        );
      })}
    </div>
  );
}
