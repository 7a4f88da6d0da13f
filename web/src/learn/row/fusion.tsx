// The lesson on fusion, which is perfect play by hand.
import { Coin } from "../../art/coin";
import type { Money, RowOpening } from "../../engine/protocol";
import { amount, amounts, optionsOf, t } from "../../words";
import { Prediction } from "../prediction";
import { asking, playing } from "../step";
import type { LaidCoins, LessonCoins } from "./coins";
import { FusionPad, type Valley } from "./fusion-pad";
import { FusedDisc, WorkedSum } from "./fusion-parts";
import { OnYourOwn, playingWithPad } from "./play-row";
import { Pictured, WithFacts } from "./table";

function ThreeCoins(row: LaidCoins) {
  const money = (value: string) => amount(value, row.set);
  return (
    <Pictured {...row}>
      {({ best: { result, by, mine, theirs, margin }, coins }) => (
        <Prediction
          question={t("lesson-fusion-three-question")}
          options={{
            win: t("lesson-fusion-ahead", { by: money(by) }),
            loss: t("lesson-fusion-behind", { by: money(by) }),
          }}
          answer={result === "win" ? "win" : "loss"}
        >
          <p>{t("lesson-fusion-three", amounts({ mine, theirs, piece: margin }, row.set))}</p>
          <p class="coin-sum" dir="ltr" role="img" aria-label={money(margin)}>
            {["−", "+", "="].flatMap((sign, index) => [
              <Coin key={sign} value={coins[index] ?? ""} set={row.set} />,
              sign,
            ])}
            <FusedDisc text={money(margin)} />
          </p>
        </Prediction>
      )}
    </Pictured>
  );
}

function WhichEnd({ coins, set, lit }: LaidCoins & { lit?: boolean }) {
  return (
    <FusionPad coins={coins.split(" ")} set={set} lit={lit}>
      {({ take, values: [left = "", ...rest] }) => (
        <Prediction
          question={t("lesson-fusion-move-question")}
          options={optionsOf(["left", "right"], (end) => t(`lesson-fusion-${end}`))}
          answer={take === "left" ? "left" : "right"}
          ltr
        >
          <p>
            {t("lesson-fusion-move", {
              take: take === "left" ? "left" : "right",
              ...amounts({ left, right: rest.at(-1) ?? left }, set),
            })}
          </p>
        </Prediction>
      )}
    </FusionPad>
  );
}

/** The valley's pieces, dealt to the two players in turn. */
function Shares({ valley, set }: { valley: Valley; set: Money }) {
  const { order, values, shares, margin } = valley;
  const [mine, theirs] = shares.map((share) => amount(share, set));
  return (
    <>
      <ul class="shares centred">
        {[t("row-you"), t("row-characters-perfect")].map((name, player) => (
          <li key={name}>
            <strong>{name}</strong>
            <span class="coin-sum" dir="ltr">
              {order
                .filter((_, turn) => turn % 2 === player)
                .map((place) => (
                  <FusedDisc key={place} text={amount(values[place - 1] ?? "", set)} />
                ))}
              {`= ${player ? theirs : mine}`}
            </span>
          </li>
        ))}
      </ul>
      <WorkedSum terms={[mine, "−", theirs, "=", amount(margin, set)]} />
    </>
  );
}

function HowMuch({ coins, coin_set: set, places, best: { mine, theirs, by } }: RowOpening) {
  const options = ({ margin, shares }: Valley) =>
    Object.fromEntries([places.by, margin, shares[0]].map((it) => [it, amount(it, set)]));
  return (
    <FusionPad coins={coins} set={set} advice={() => t("lesson-fusion-share-out")}>
      {(valley) => (
        <Prediction
          question={t("lesson-fusion-margin-question")}
          options={options(valley)}
          answer={valley.margin}
        >
          <Shares valley={valley} set={set} />
          <p>{t("lesson-fusion-margin", amounts({ mine, theirs, by }, set))}</p>
        </Prediction>
      )}
    </FusionPad>
  );
}

export const fusionSteps = (rows: LessonCoins) => [
  asking(t("lesson-fusion-ask-three"), <ThreeCoins {...rows.peak} />),
  asking(t("lesson-fusion-ask-move"), <WhichEnd {...rows.fusionMove} lit />),
  asking(
    t("lesson-fusion-ask-margin"),
    <WithFacts {...rows.fusionMargin}>{(facts) => <HowMuch {...facts} />}</WithFacts>,
  ),
  playingWithPad(t("lesson-fusion-play"), rows.fusionGame, "asks"),
  playing(t("lesson-fusion-alone"), <OnYourOwn {...rows.fusionAlone} />),
];

export const minusPieceSteps = (rows: LessonCoins) => [
  asking(t("lesson-minus-pieces-ends"), <WhichEnd {...rows.minusEnds} />),
  asking(t("lesson-minus-pieces-again"), <WhichEnd {...rows.minusSum} />),
  asking(t("lesson-minus-pieces-equal"), <WhichEnd {...rows.equalNeighbours} />),
  playingWithPad(t("lesson-minus-pieces-play"), rows.minusGame, "asks"),
  playing(t("lesson-fusion-alone"), <OnYourOwn {...rows.minusAlone} />),
];
