// Fusion by hand: tap a peak, and it and its neighbours become one piece.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Coin } from "../../art/coin";
import { ask } from "../../engine/ask";
import type { FusionStep, Money, ValleyReading } from "../../engine/protocol";
import { useReply } from "../../engine/use-reply";
import { useStepState } from "../../puzzles/exercise";
import { Button } from "../../ui/button";
import { classNames } from "../../ui/class-names";
import { moveWithArrows } from "../../ui/focus";
import { Problem } from "../../ui/problem";
import { TurnLine } from "../../ui/spoken";
import { amount, t } from "../../words";
import { FusedDisc } from "./fusion-parts";
import { countingHelp, FusionSum, offered } from "./fusion-sum";

/** A coin, or all the coins that have been fused into one piece. */
interface Piece {
  value: string;
  /** The place of the coin that was tapped, whose button it takes over. */
  key: number;
  places: number[];
}

async function fuseInTurn(coins: string[], places: number[], tapped: number[]) {
  let fused = await ask("page/fuse", { coins });
  const parts = places.map((place) => ({ key: place, places: [place] }));
  for (const peak of tapped) {
    if (!fused.peaks.includes(peak)) break;
    fused = await ask("page/fuse", { coins: fused.row, peak });
    const three = parts.slice(peak - 2, peak + 1);
    parts.splice(peak - 2, 3, {
      key: three[1]?.key ?? 0,
      places: three.flatMap((it) => it.places),
    });
  }
  const pieces = parts.map((part, index): Piece => ({ ...part, value: fused.row[index] ?? "" }));
  return { ...fused, pieces };
}

function PieceFace({ piece, set, step }: { piece: Piece; set: Money; step?: FusionStep }) {
  const { value, places } = piece;
  return (
    <>
      <span class="piece-face">
        {step?.fused.map((part, index) => (
          <span key={`${places} ${index}`} class="melting" style={{ "--from": index - 1 }}>
            <Coin value={part} set={set} />
          </span>
        ))}
        {places.length > 1 ? (
          <FusedDisc key={places.length} text={amount(value, set)} />
        ) : (
          <Coin value={value} set={set} />
        )}
      </span>
      <span>{places.length > 1 ? `${places[0]}–${places.at(-1)}` : places[0]}</span>
    </>
  );
}

export interface Valley extends ValleyReading {
  values: string[];
}

interface Props {
  /** From the left end to the right. */
  coins: string[];
  /** The number that each coin has on the table, if they do not count from 1. */
  places?: number[];
  set: Money;
  /** Lights the peaks from the start, and not only after a miss. */
  lit?: boolean;
  /** Does the sums itself, and does not ask for them. */
  adds?: boolean;
  /** Hides it, but keeps its room, so that the buttons under it stay still. */
  waiting?: boolean;
  /** What to say once no peak is left. */
  advice?: (valley: Valley) => string;
  /** What to show under the pad then. */
  children?: (valley: Valley) => ComponentChildren;
}

export function FusionPad({ coins, set, lit, adds, waiting, advice, children, ...props }: Props) {
  const places = props.places ?? coins.map((_, index) => index + 1);
  const row = `${coins} ${places}`;
  const [kept, keep] = useStepState("fused", { row, peaks: [] as number[] });
  const tapped = kept.row === row ? kept.peaks : [];
  const now = `${row} ${tapped}`;
  const { reply, latest, fault } = useReply(now, () => fuseInTurn(coins, places, tapped));
  const [last, setLast] = useState<{ when: string; at: number; sum?: FusionStep; slip?: string }>();
  const frame = useRef<HTMLFieldSetElement>(null);
  if (!latest) return <Problem fault={fault} />;

  const { pieces, peaks, step, reading } = latest;
  const valley = reading && { ...reading, values: latest.row };
  // The latest tap, if it has not fused anything: a miss, or a peak whose sum is being asked.
  const { at = 0, sum, slip } = last?.when === now ? last : {};
  const missed = at > 0 && !sum;
  const long = coins.length > 6;
  const fuse = (peak: number) => {
    frame.current?.querySelectorAll("button")[peak - 1]?.focus();
    setLast(undefined);
    keep({ row, peaks: [...tapped, peak] });
  };
  const tap = async (at: number) => {
    if (!reply || valley) return;
    if (!peaks.includes(at)) setLast({ when: now, at });
    else if (adds) fuse(at);
    else
      setLast({
        when: now,
        at,
        sum: (await ask("page/fuse", { coins: reply.row, peak: at })).step,
      });
  };
  const say = () => {
    if (valley) return advice?.(valley) ?? t("fusion-done");
    if (!missed) return t("fusion-tap");
    return t(at === 1 || at === pieces.length ? "fusion-miss-end" : "fusion-miss-low");
  };
  return (
    <>
      <div class={classNames("felt fusion-pad", { waiting })}>
        {sum ? (
          <div class="say" role="status">
            <FusionSum step={sum} set={set} open />
            <p key={slip}>{slip ? countingHelp(sum, set) : t("fusion-work-out")}</p>
          </div>
        ) : (
          <TurnLine text={waiting ? "" : say()} />
        )}
        <fieldset
          ref={frame}
          class={classNames("pieces centred", { long })}
          style={{ "--coins": Math.max(4, coins.length) }}
          dir="ltr"
          aria-label={t("fusion-pad")}
          onKeyDown={moveWithArrows}
        >
          {pieces.map((piece, index) => {
            const shown = (lit || missed) && peaks.includes(index + 1);
            const summed = sum && Math.abs(index + 1 - at) <= 1;
            const label = { place: index + 1, amount: amount(piece.value, set) };
            return (
              <button
                type="button"
                key={piece.key}
                class={classNames("piece", {
                  lit: shown || summed,
                  whole: piece.places.length > 1,
                })}
                style={{ "--span": long ? 1 : piece.places.length }}
                aria-disabled={valley !== undefined}
                aria-label={t(shown ? "fusion-piece-peak" : "fusion-piece", label)}
                onClick={() => tap(index + 1)}
              >
                <PieceFace
                  piece={piece}
                  set={set}
                  step={step?.peak === index + 2 ? step : undefined}
                />
              </button>
            );
          })}
        </fieldset>
        <div class="pad-foot">
          {sum ? (
            <div class="buttons options">
              {offered(sum).map((option) => (
                <Button
                  key={option}
                  unavailable={option === slip}
                  onClick={() =>
                    option === sum.piece ? fuse(at) : setLast({ when: now, at, sum, slip: option })
                  }
                >
                  <bdi dir="ltr">{amount(option, set)}</bdi>
                </Button>
              ))}
            </div>
          ) : (
            step && <FusionSum step={step} set={set} />
          )}
          <Button
            icon="undo"
            repeats="slowly"
            label={t("fusion-undo")}
            unavailable={tapped.length === 0}
            onClick={() => keep({ row, peaks: tapped.slice(0, -1) })}
          />
        </div>
      </div>
      {valley && children?.(valley)}
    </>
  );
}
