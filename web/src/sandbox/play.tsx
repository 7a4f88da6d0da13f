import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Fault } from "../engine/protocol";
import { randomSeed } from "../engine/seeds";
import { startGame } from "../play/start";
import { Button } from "../ui/button";
import { Problem } from "../ui/problem";
import { asTyped, t } from "../words";
import type { Sandbox } from "./address";

export function PlayButtons({ coins, loop, money, ready }: Sandbox & { ready: boolean }) {
  const [fault, setFault] = useState<Fault>();
  const setup = { coins: asTyped(coins, money, { told: true }), source: money, loop };
  const play = (computer_starts: boolean) =>
    ask("new-row", { ...setup, computer_starts, seed: randomSeed() }).then(startGame, setFault);
  return (
    <>
      <div class="buttons">
        <Button primary icon="play" unavailable={!ready} onClick={() => play(false)}>
          {t("sandbox-play-first")}
        </Button>
        <Button unavailable={!ready} onClick={() => play(true)}>
          {t("sandbox-play-second")}
        </Button>
      </div>
      <Problem fault={fault} />
    </>
  );
}
