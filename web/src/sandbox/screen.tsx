// Lay out any coins, and see at once what each opening is worth.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import type { Challenge } from "../engine/protocol";
import { bigCoin } from "../learn/row/coins";
import { moneys } from "../money/sets";
import { MoneyChoice, ShapeChoice } from "../row/fields";
import { ValuesKey } from "../row/values-key";
import { BadAddress } from "../shell/bad-address";
import { amend, go, type Place } from "../shell/route";
import { settings } from "../shell/settings";
import { stored } from "../shell/storage";
import { Button } from "../ui/button";
import { classNames } from "../ui/class-names";
import { Problem } from "../ui/problem";
import { TurnLine } from "../ui/spoken";
import { Title } from "../ui/title";
import { t } from "../words";
import { mostCoins, readSandbox, type Sandbox, sandboxAddress, wantsLoop } from "./address";
import { moved, SandboxBoard } from "./arranging";
import { Challenges } from "./challenges";
import { outcome, useJudge } from "./judge";
import { PlayButtons } from "./play";
import { Purse, TypedCoins } from "./purse";

/** The query of the address at which the sandbox was left. */
const lastLeft = stored("sandbox", "");

function Workbench(sandbox: Sandbox) {
  const { coins, money, loop, challenge } = sandbox;
  const { reply, latest, fault } = useJudge(sandbox);
  const [picked, setPicked] = useState<number>();
  const [full, setFull] = useState(false);
  const before = useRef<Sandbox[]>([]);
  const show = (next: Sandbox, pick?: number) => {
    const address = sandboxAddress(next);
    amend(address);
    lastLeft.set(address.replace(/.*\?/, ""));
    setPicked(pick);
    setFull(false);
  };
  const change = (part: Partial<Sandbox>, pick?: number) => {
    if ((part.coins?.length ?? 0) > mostCoins) return setFull(true);
    before.current.push(sandbox);
    show({ ...sandbox, ...part }, pick);
  };
  const splice = (at: number, count: number, added: string[] = []) =>
    change({ coins: [...coins.slice(0, at), ...added, ...coins.slice(at + count)] });
  const put = (added: string[]) => splice(picked ?? coins.length, 1, added);
  const move = (from: number, to: number) =>
    change({ coins: moved(coins, from, to) }, picked === from ? to : undefined);
  const choose = (challenge: Challenge | undefined) =>
    go(sandboxAddress({ ...sandbox, challenge, loop: challenge ? wantsLoop[challenge] : loop }));
  const purse = { money, place: picked === undefined ? undefined : picked + 1, onCoins: put };
  const nudge = (way: -1 | 1) => ({
    repeats: true,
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
      {challenge && (
        <p class={classNames("challenge", { met: solved })}>
          <Icon name={solved ? "tick" : "star"} />
          {t(`sandbox-challenge-${challenge}`)}
        </p>
      )}
      <div class="sandbox-tools centred">
        <Purse {...purse} />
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
            repeats
            unavailable={before.current.length === 0}
            onClick={() => show(before.current.pop() ?? sandbox)}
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
      <Problem fault={full ? { code: "coin-count", message: "" } : fault} />
      <p class="note">{t("sandbox-how")}</p>
      <ValuesKey values={latest?.endings ?? []} />
      <PlayButtons {...sandbox} ready={latest !== undefined} />
      <Challenges value={challenge} onChange={choose} />
      <section class="card stack">
        <TypedCoins {...purse} />
        <MoneyChoice among={moneys} value={money} onChange={(money) => change({ money })} />
        <p class="note">{t("sandbox-keys")}</p>
      </section>
    </div>
  );
}

export function SandboxScreen({ query }: Place) {
  const money = settings.use().coins;
  const first = { coins: ["1", "5", "10", bigCoin(money)], money, loop: false };
  const sandbox = readSandbox(
    query,
    readSandbox(new URLSearchParams(lastLeft.get()), first) ?? first,
  );
  useLayoutEffect(() => {
    if (sandbox) amend(sandboxAddress(sandbox));
  }, []);
  return sandbox ? <Workbench {...sandbox} /> : <BadAddress />;
}
