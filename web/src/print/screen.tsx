import { opening } from "answers.json";
import { useLayoutEffect, useState } from "preact/hooks";
import { anyPuzzleNumber } from "../puzzles/numbering";
import { BadAddress } from "../shell/bad-address";
import { amend, go, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { firstTenpennySetup } from "../tenpenny/builder";
import { lettersOf } from "../tenpenny/tops-entry";
import { Button, LinkButton, PrintButton } from "../ui/button";
import { Title } from "../ui/title";
import { t } from "../words";
import { readChoices, type SheetChoices, sheetAddress, usualSize } from "./address";
import { Cards } from "./cards";
import { Grids } from "./grids";
import { Labels } from "./labels";
import { SheetOptions } from "./options";
import { RulesCard } from "./rules-card";
import { PlanSheets, PuzzleSheets } from "./task-sheets";

const sheets = {
  labels: Labels,
  rules: RulesCard,
  cards: Cards,
  grids: Grids,
  puzzles: PuzzleSheets,
  plan: PlanSheets,
};

const lastChoices = stored<Partial<SheetChoices>>("print", {});

/** The sheet that was last looked at, in the user's own money. */
function usualChoices(): SheetChoices {
  const { coins } = settings.get();
  const last = lastChoices.get();
  return {
    kind: "labels",
    colors: firstTenpennySetup.colors,
    tops: lettersOf(opening),
    game: "row",
    level: "1",
    first: anyPuzzleNumber(),
    age: "7",
    tier: "core",
    ...last,
    coins,
    size: (last.coins === coins && last.size) || usualSize(coins),
    pages: "both",
  };
}

function Shop({ start }: { start: SheetChoices }) {
  const [choices, setChoices] = useState(start);
  useLayoutEffect(() => {
    amend(sheetAddress(choices));
    lastChoices.set(choices);
  }, [choices]);
  const change = (part: Partial<SheetChoices>) => {
    const { coins } = part;
    if (coins) settings.change({ coins });
    setChoices({ ...choices, ...part, ...(coins && { size: usualSize(coins) }) });
  };
  const others = () => go(sheetAddress({ ...choices, first: anyPuzzleNumber() }));
  const Sheets = sheets[choices.kind];
  return (
    <div class="print-shop">
      <div class="card stack unprinted">
        <div class="heading">
          <Title text={t("print-title")} />
          <PrintButton primary />
        </div>
        <SheetOptions choices={choices} onChange={change} />
        {choices.kind === "puzzles" && (
          <Button icon="again" onClick={others}>
            {t("print-others")}
          </Button>
        )}
        <p class="note">{t("print-paper")}</p>
        <LinkButton to={choices.kind === "plan" ? `plans/${choices.age}` : "plans"} icon="clock">
          {t("home-plans")}
        </LinkButton>
      </div>
      <div class="sheets">
        <Sheets choices={choices} />
      </div>
    </div>
  );
}

export function PrintScreen(place: Place) {
  const [start] = useState(() => readChoices(place, usualChoices()));
  return start ? <Shop start={start} /> : <BadAddress />;
}
