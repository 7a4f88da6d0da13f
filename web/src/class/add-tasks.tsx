// The builder's buttons for adding tasks, and the dialog behind each.
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Draft, Fault, RealMoney, View } from "../engine/protocol";
import { taskCount, tasksOf } from "../path/deal";
import { paths, type Stage, stages, stageTitle } from "../path/stages";
import { games, type PuzzleKind } from "../puzzles/address";
import { KindChoice, LevelChoice, numberReader } from "../puzzles/fields";
import { anyPuzzleNumber, type Level, numberAfter } from "../puzzles/numbering";
import { RowOptions } from "../row/options";
import { WithSettings } from "../shell/settings";
import { stored, useStored } from "../shell/storage";
import { firstTenpennySetup } from "../tenpenny/builder";
import { TenpennyOptions } from "../tenpenny/options";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form, Stepper, Switch, TextBox } from "../ui/fields";
import { Alert, Problem } from "../ui/problem";
import { TypedField, useTyped } from "../ui/typed-field";
import { t } from "../words";
import { limits } from "./limits";

interface Props {
  /** How many more tasks there is room for. */
  room: number;
  onAdd: (tasks: string[]) => void;
  onClose: () => void;
}

const AddButton = ({ unavailable }: { unavailable?: boolean }) => (
  <Button primary submit={!unavailable} unavailable={unavailable} icon="plus">
    {t("class-add")}
  </Button>
);

function AddStages({ room, coins, onAdd, onClose }: Props & { coins: RealMoney }) {
  const [picked, setPicked] = useState<Stage[]>([]);
  const [fault, setFault] = useState<Fault>();
  const count = picked.reduce((sum, stage) => sum + taskCount(stage), 0);
  const fits = count > 0 && count <= room;
  const add = () =>
    fits &&
    Promise.all(picked.map((stage) => tasksOf(stage, coins))).then(
      (tasks) => onAdd(tasks.flat()),
      setFault,
    );
  const pick = (stage: Stage, wanted: boolean) =>
    setPicked(stages.filter((it) => (it === stage ? wanted : picked.includes(it))));
  return (
    <Dialog title={t("class-add-stages")} onClose={onClose}>
      <Form onSubmit={add}>
        <div class="side-by-side">
          {games.map((game) => (
            <fieldset key={game}>
              <legend>{t(`sections-${game}`)}</legend>
              {paths[game].map((stage) => (
                <Switch
                  key={stage.name}
                  label={stageTitle(stage)}
                  value={picked.includes(stage)}
                  onChange={(wanted) => pick(stage, wanted)}
                />
              ))}
            </fieldset>
          ))}
        </div>
        <p class="note">{t("class-add-stages-note")}</p>
        <div class="stack dialog-foot">
          {count > room && <Alert>{t("class-no-room", { count, room })}</Alert>}
          <Problem fault={fault} />
          <AddButton unavailable={!fits} />
        </div>
      </Form>
    </Dialog>
  );
}

function AddPuzzles({ room, onAdd, onClose }: Props) {
  const [kind, setKind] = useStored<PuzzleKind>("class/puzzle-kind", "row");
  const [level, setLevel] = useStored<Level>("class/puzzle-level", "1");
  const first = useTyped("class/puzzle-typed", numberReader, anyPuzzleNumber());
  const wanted = stored<number>("class/puzzle-count", 1);
  const count = Math.min(wanted.use(), room);
  const addFrom = (number: string) => {
    const task = (_: unknown, at: number) => `puzzle/${kind}/${level}/${numberAfter(number, at)}`;
    first.forget();
    wanted.forget();
    onAdd(Array.from({ length: count }, task));
  };
  const add = () => first.submit(addFrom);
  return (
    <Dialog title={t("class-add-puzzles")} onClose={onClose}>
      <Form onSubmit={add}>
        <KindChoice value={kind} onChange={setKind} />
        <LevelChoice value={level} onChange={setLevel} />
        <Stepper
          label={t("class-puzzle-count")}
          least={1}
          most={room}
          value={count}
          onChange={wanted.set}
        />
        <TypedField
          typed={first}
          label={t("class-puzzle-first")}
          inputMode="numeric"
          onEnter={add}
        />
        <AddButton />
      </Form>
    </Dialog>
  );
}

function AddCode({ onAdd, onClose }: Props) {
  const [code, setCode] = useState("");
  const [fault, setFault] = useState<Fault>();
  const add = () => ask("open", { record: code }).then(({ record }) => onAdd([record]), setFault);
  return (
    <Dialog title={t("class-add-code")} onClose={onClose}>
      <Form onSubmit={add}>
        <TextBox label={t("share-paste")} value={code} onChange={setCode} onEnter={add} />
        <p class="note">{t("class-add-code-note")}</p>
        <Problem fault={fault} text={code} />
        <AddButton />
      </Form>
    </Dialog>
  );
}

const usualRow = { count: 6, loop: false, opponent: "perfect", computer_starts: false } as const;

const kinds = ["stages", "puzzles", "row", "tenpenny", "code"] as const;

export function AddTasks({ draft, onAdd }: { draft: Draft; onAdd: (tasks: string[]) => void }) {
  const [open, setOpen] = useState<(typeof kinds)[number]>();
  const room = limits.tasks - draft.tasks.length;
  const onClose = () => setOpen(undefined);
  const add = (tasks: string[]) => {
    onClose();
    onAdd(tasks);
  };
  const dialog = { room, onAdd: add, onClose };
  const dealing = { action: t("class-add"), onDealt: (view: View) => add([view.record]), onClose };
  return (
    <>
      <div class="chips">
        {kinds.map((kind) => (
          <Button key={kind} icon="plus" unavailable={room <= 0} onClick={() => setOpen(kind)}>
            {t(`class-add-${kind}`)}
          </Button>
        ))}
      </div>
      {open === "stages" && <AddStages {...dialog} coins={draft.coins} />}
      {open === "puzzles" && <AddPuzzles {...dialog} />}
      {open === "code" && <AddCode {...dialog} />}
      {open === "tenpenny" && (
        <TenpennyOptions setup={firstTenpennySetup} personGuesses {...dealing} />
      )}
      {open === "row" && (
        <WithSettings settings={{ coins: draft.coins }}>
          <RowOptions scope="class/row" setup={{ ...usualRow, source: draft.coins }} {...dealing} />
        </WithSettings>
      )}
    </>
  );
}
