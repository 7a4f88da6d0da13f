// The buttons under a board. Put them straight after a felt whose height is steady, and all that
// comes and goes after them, so that none moves under a finger.
import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import { signal } from "../shell/signal";
import { Button } from "../ui/button";
import { t } from "../words";
import type { OwnScreen } from "./own-screen";
import { ShareDialog } from "./share";
import { startGame } from "./start";
import type { HintStep, Match } from "./use-match";

const nextStep: Record<HintStep, HintStep> = { none: "reason", reason: "move", move: "none" };

type Way = "undo" | "redo";

export function StepButton(props: {
  way: Way;
  of: Record<`can_${Way}`, boolean>;
  onStep: (way: Way) => void;
}) {
  const { way, of, onStep } = props;
  return (
    <Button icon={way} repeats="slowly" unavailable={!of[`can_${way}`]} onClick={() => onStep(way)}>
      {t(`play-${way}`)}
    </Button>
  );
}

interface Props {
  match: Match;
  screen?: OwnScreen;
  /** Whether help must wait, as for a sum. */
  paused?: boolean;
}

function Unfolded({ match, screen, children }: RenderableProps<Props & { screen: OwnScreen }>) {
  const [sharing, setSharing] = useState(false);
  const { origin, practice, typed, path, ladder } = match.kept;
  const { record } = match.view;
  const again = async () =>
    startGame(await ask("page/again", { record }), { origin, practice, typed, path, ladder });
  return (
    <div class="stack unfolded">
      <div class="tools">
        {children}
        <Button icon="again" onClick={again}>
          {t("play-again")}
        </Button>
        <Button icon="options" onClick={screen.onOptions}>
          {t("play-options")}
        </Button>
        <Button icon="share" onClick={() => setSharing(true)}>
          {t("play-share")}
        </Button>
      </div>
      {screen.more}
      {sharing && <ShareDialog match={match} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** It stays as it was left from one game to the next. */
const unfolded = signal(false);

export function Tools({ match, screen, paused }: Props) {
  const { view, showValues, hintsAllowed } = match;
  const open = unfolded.use();
  if (match.readOnly) return null;
  const step = (way: Way) => match.act((record) => ask(way, { record }));
  const redoAndValues = (
    <>
      <StepButton way="redo" of={view} onStep={step} />
      {hintsAllowed && (
        <Button icon="values" pressed={showValues} onClick={() => match.setShowValues(!showValues)}>
          {t("play-values")}
        </Button>
      )}
    </>
  );
  return (
    <div class="stack toolbar">
      <div class="tools">
        <StepButton way="undo" of={view} onStep={step} />
        {hintsAllowed && (
          <Button
            icon="hint"
            unavailable={!match.yourMove || paused}
            onClick={() => match.setHint(nextStep[match.hint])}
          >
            {t(`play-hint-${match.hint}`)}
          </Button>
        )}
        {screen ? (
          <>
            <Button icon="plus" onClick={screen.onNew}>
              {t("play-new-game")}
            </Button>
            <Button icon="more" expanded={open} onClick={() => unfolded.set(!open)}>
              {t("play-more")}
            </Button>
          </>
        ) : (
          redoAndValues
        )}
      </div>
      {screen && open && (
        <Unfolded match={match} screen={screen}>
          {redoAndValues}
        </Unfolded>
      )}
    </div>
  );
}
