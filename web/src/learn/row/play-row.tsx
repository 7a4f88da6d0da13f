// A game against Owl with a lesson's coins.
import { useState } from "preact/hooks";
import { ask } from "../../engine/ask";
import type { RowView, View } from "../../engine/protocol";
import { randomSeed } from "../../engine/seeds";
import { placesLeft } from "../../row/hint-picture";
import { settings } from "../../shell/settings";
import { t } from "../../words";
import { LessonGame } from "../game";
import { playing } from "../step";
import type { LaidCoins } from "./coins";
import { FusionPad, type Valley } from "./fusion-pad";

/** The coins that are left, to be fused afresh at each of the pupil's turns. */
function PadForGame({ view, adds }: { view: RowView; adds: boolean }) {
  const places = placesLeft(view);
  const advice = ({ take }: Valley) => {
    if (take === "either") return t("fusion-take-either");
    const place = (take === "left" ? places[0] : places.at(-1)) ?? 0;
    return t("fusion-take", { where: view.setup.loop ? "place" : take, place });
  };
  const coins = places.map((place) => view.coins[place - 1] ?? "");
  return (
    <FusionPad
      coins={coins}
      places={places}
      set={view.coin_set}
      advice={advice}
      adds={adds}
      waiting={view.computer_to_move}
    />
  );
}

interface Props extends LaidCoins {
  owlStarts?: boolean;
  striped?: boolean;
  /** Gives it a pad for fusion, which asks for each sum or does them itself. */
  pad?: "asks" | "adds";
}

export function PlayRow({ coins, loop, set, owlStarts = false, striped, pad }: Props) {
  const setup = { coins, loop, source: set, computer_starts: owlStarts };
  const [view, setView] = useState<View>();
  return (
    <div class="pad-and-game">
      {pad && view?.game === "row" && !view.finished && (
        <PadForGame view={view} adds={pad === "adds"} />
      )}
      <LessonGame
        name={`game/${set}`}
        start={() => ask("new-row", { ...setup, seed: randomSeed() })}
        striped={striped}
        onChange={setView}
      />
    </div>
  );
}

export function OnYourOwn(row: Props) {
  return (
    <>
      <ol class="card method">
        {(["1", "2", "3"] as const).map((line) => (
          <li key={line}>{t(`lesson-fusion-method-${line}`)}</li>
        ))}
      </ol>
      <PlayRow {...row} />
    </>
  );
}

/** The pad names the best move, so set work that forbids hints has the method in its place. */
export const playingWithPad = (text: string, row: Props, pad: Props["pad"]) =>
  settings.get().hints
    ? playing(text, <PlayRow {...row} pad={pad} />)
    : playing(t("lesson-fusion-no-pad"), <OnYourOwn {...row} />);
