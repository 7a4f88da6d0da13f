// The ladder from Frog to Owl. Each of its deals can be won, and best play earns a star.
import { Face } from "../art/faces";
import { Icon } from "../art/icons";
import { ask } from "../engine/ask";
import type { RowView } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { keepDealt } from "../play/start";
import { go } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { phrases, t } from "../words";

/** How many coins each rung deals. */
const counts = { random: 6, greedy: 6, parity: 6, perfect: 8 };

type Rung = keyof typeof counts;
const rungs = Object.keys(counts) as Rung[];

const climbed = stored<Partial<Record<Rung, "won" | "star">>>("ladder", {});

export const rungOf = (view: RowView) => rungs.find((rung) => rung === view.setup.opponent);
export const rungAbove = (rung: Rung) => rungs[rungs.indexOf(rung) + 1];

/** Gives the new game's address. */
export async function dealRung(opponent: Rung) {
  const source = settings.get().coins;
  const setup = { source, opponent, count: counts[opponent], winnable: true, seed: randomSeed() };
  return keepDealt(await ask("new-row", setup), { ladder: true });
}

/** The player starts every game on the ladder. */
export const wonRung = (view: RowView) => view.winner === 0;

export function noteClimb(view: RowView) {
  const rung = rungOf(view);
  if (!rung || !wonRung(view) || climbed.get()[rung] === "star") return;
  climbed.update((now) => ({ ...now, [rung]: view.star ? "star" : "won" }));
}

export function Ladder({ current }: { current: Rung | undefined }) {
  const marks = climbed.use();
  return (
    <section class="card stack ladder">
      <h2>{t("ladder-title")}</h2>
      <div class="tools">
        {rungs.map((rung) => {
          const name = t(`row-characters-${rung}`);
          const mark = marks[rung];
          return (
            <button
              key={rung}
              type="button"
              class="button"
              aria-current={rung === current ? "step" : undefined}
              aria-label={phrases(t("ladder-play", { name }), mark && t(`ladder-${mark}`))}
              onClick={() => dealRung(rung).then(go)}
            >
              <Face of={rung} />
              {name}
              {mark && <Icon name={mark === "star" ? "star" : "tick"} />}
            </button>
          );
        })}
      </div>
      <p class="note">{t("ladder-note")}</p>
    </section>
  );
}
