import { Icon } from "../art/icons";
import type { Challenge } from "../engine/protocol";
import { solvedChallenges } from "../shell/achieved";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import type { Chosen } from "../ui/fields";
import { useArrivalFocus } from "../ui/focus";
import { t } from "../words";
import { challenges } from "./address";

/** The challenge that is on. Choosing it, far below, brings the player up to the table. */
export function ChallengeSet({ challenge, met }: { challenge: Challenge; met: boolean }) {
  const element = useArrivalFocus<HTMLParagraphElement>();
  return (
    <p ref={element} tabIndex={-1} class={classNames("challenge", { met })}>
      <Icon name={met ? "tick" : "star"} />
      {t(`sandbox-challenge-${challenge}`)}
    </p>
  );
}

export function Challenges({ value: chosen, onChange }: Chosen<Challenge | undefined>) {
  const solved = solvedChallenges.use();
  return (
    <section class="card stack">
      <h2>{t("sandbox-challenges")}</h2>
      <ol class="challenges">
        {challenges.map((challenge) => (
          <li key={challenge}>
            <Button
              pressed={challenge === chosen}
              onClick={() => onChange(challenge === chosen ? undefined : challenge)}
            >
              <span>{t(`sandbox-challenge-${challenge}`)}</span>
              {solved.includes(challenge) && <span class="unseen">{t("puzzles-solved")}</span>}
              <Icon name={solved.includes(challenge) ? "tick" : "next"} />
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}
