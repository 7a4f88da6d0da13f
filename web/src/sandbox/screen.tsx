// Lay out any coins, and see at once what each opening is worth.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Challenge } from "../engine/protocol";
import { bigCoin } from "../learn/row/coins";
import { moneys } from "../money/sets";
import { WaysToShare } from "../play/share";
import { MoneyChoice, ShapeChoice } from "../row/fields";
import { ValuesKey } from "../row/values-key";
import { BadAddress } from "../shell/bad-address";
import { amend, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Problem } from "../ui/problem";
import { TurnLine } from "../ui/spoken";
import { Title } from "../ui/title";
import { t } from "../words";
import { mostCoins, readSandbox, type Sandbox, sandboxAddress, wantsLoop } from "./address";
import { moved, SandboxBoard } from "./arranging";
import { ChallengeSet, Challenges } from "./challenges";
import { outcome, useJudge } from "./judge";
import { lastSandbox, useChanges } from "./kept";
import { PlayButtons } from "./play";
import { Purse, TypedCoins } from "./purse";

function Workbench(sandbox: Sandbox) {
  const { coins, money, loop, challenge } = sandbox;
  const { reply, latest, fault } = useJudge(sandbox);
  const [picked, setPicked] = useState<number>();
  const [sharing, setSharing] = useState(false);
  const changes = useChanges(sandbox);
  const change = (part: Partial<Sandbox>, pick?: number) => {
    changes.change(part);
    setPicked(pick);
  };
  const undo = () => {
    changes.undo?.();
    setPicked(undefined);
  };
  const splice = (at: number, count: number, added: string[] = []) => {
    const next = [...coins.slice(0, at), ...added, ...coins.slice(at + count)];
    if (next.length <= mostCoins) change({ coins: next });
    return next.length <= mostCoins;
  };
  const put = (added: string[]) => splice(picked ?? coins.length, 1, added);
  const move = (from: number, to: number) =>
    change({ coins: moved(coins, from, to) }, picked === from ? to : undefined);
  const choose = (challenge: Challenge | undefined) =>
    change({ challenge, loop: challenge ? wantsLoop[challenge] : loop });
  const purse = { money, place: picked === undefined ? undefined : picked + 1, onCoins: put };
  const nudge = (way: -1 | 1) => ({
    repeats: "quickly" as const,
    unavailable: picked === undefined || !(picked + way in coins),
    onClick: () => picked !== undefined && move(picked, picked + way),
  });
  const solved = latest?.verdict === "solved";

  return (
    <div class="stack sandbox">
      <div class="heading">
        <Title text={t("sandbox-title")} />
        <ShapeChoice value={loop} onChange={(loop) => change({ loop })} />
      </div>
      {challenge && <ChallengeSet key={challenge} challenge={challenge} met={solved} />}
      <div class="sandbox-tools centred">
        <Purse {...purse} full={coins.length === mostCoins} />
        <div class="buttons" dir="ltr">
          <Button icon="back" label={t("sandbox-move-back")} {...nudge(-1)} />
          <Button icon="next" label={t("sandbox-move-on")} {...nudge(1)} />
          <Button
            icon="bin"
            label={t("sandbox-remove")}
            unavailable={picked === undefined}
            onClick={() => picked !== undefined && splice(picked, 1)}
          />
          <Button
            icon="undo"
            label={t("play-undo")}
            repeats="slowly"
            unavailable={!changes.undo}
            onClick={undo}
          />
        </div>
      </div>
      <div class="felt felt-row">
        <TurnLine text={outcome(latest, sandbox)} />
        <SandboxBoard
          {...sandbox}
          values={reply?.endings ?? []}
          picked={picked}
          onPick={setPicked}
          onMove={move}
          onRemove={(index) => splice(index, 1)}
        />
      </div>
      <TypedCoins {...purse} />
      <Problem fault={fault} />
      <div class="buttons">
        <Button icon="bin" unavailable={coins.length === 0} onClick={() => change({ coins: [] })}>
          {t("sandbox-clear")}
        </Button>
        <Button icon="share" onClick={() => setSharing(true)}>
          {t("play-share")}
        </Button>
      </div>
      <p class="note">{t("sandbox-how")}</p>
      <ValuesKey values={latest?.endings ?? []} />
      <PlayButtons {...sandbox} ready={latest !== undefined} />
      <Challenges value={challenge} onChange={choose} />
      <section class="card stack">
        <MoneyChoice among={moneys} value={money} onChange={(money) => change({ money })} />
        <p class="note">{t("sandbox-keys")}</p>
      </section>
      {sharing && (
        <Dialog title={t("sandbox-share")} onClose={() => setSharing(false)}>
          <WaysToShare address={sandboxAddress(sandbox)} file="sandbox" />
        </Dialog>
      )}
    </div>
  );
}

export function SandboxScreen({ query }: Place) {
  const money = settings.use().coins;
  const first = { coins: ["1", "5", "10", bigCoin(money)], money, loop: false };
  const sandbox = readSandbox(query, lastSandbox(first));
  useLayoutEffect(() => {
    if (sandbox) amend(sandboxAddress(sandbox));
  }, []);
  return sandbox ? <Workbench {...sandbox} /> : <BadAddress />;
}
