// A pupil at one task. Whatever they do goes into their hand-in at once.
import { useState } from "preact/hooks";
import { ask } from "../engine/ask";
import type { Fault, Pupil, SetTask, TaskProgress, View, Work } from "../engine/protocol";
import { LessonView } from "../learn/view";
import { EmbeddedGame } from "../play/embedded";
import { Goal } from "../play/goal";
import type { KeptGame } from "../play/kept";
import { latestSum } from "../play/stage";
import { kindOf } from "../puzzles/address";
import { PuzzleView } from "../puzzles/view";
import { MarginGoal } from "../row/goal";
import { go } from "../shell/route";
import { LinkButton } from "../ui/button";
import { Problem } from "../ui/problem";
import { Rules } from "../ui/rules";
import { Title } from "../ui/title";
import { t } from "../words";
import { pupilAddress, tasksAddress } from "./links";
import { note, taskScope } from "./pupil-store";
import { numbered } from "./words";

interface Props {
  work: Work;
  pupil: Pupil;
  task: SetTask;
  /** From 1. */
  number: number;
  /** A lesson's, as the address has it. */
  step?: string;
}

function gameProgress(view: View, kept: KeptGame): TaskProgress {
  const sum = view.game === "row" ? latestSum(view, kept) : undefined;
  return { record: view.record, sum: sum?.answers[0], owed: sum && !sum.done };
}

export function TaskScreen({ work, pupil, task, number, step }: Props) {
  const [fault, setFault] = useState<Fault>();
  const [here, list] = [pupilAddress(work), tasksAddress(work)];
  const scope = taskScope(work, pupil, number);
  const mark = pupil.marks[number - 1];
  const last = number === work.tasks.length;
  const report = (done: TaskProgress) =>
    note(work, pupil.id, { task: number, ...done }).catch(setFault);
  if (task.kind === "lesson")
    return (
      <div class="stack">
        <LessonView
          name={task.lesson}
          scope={scope}
          step={Number(step ?? 1)}
          onStep={(next) => go(`${here}/${number}/${next}`)}
          onProgress={report}
          onLeave={() => go(list)}
        />
        <Problem fault={fault} />
        <a class="all-tasks" href={`#${list}`}>
          {t("work-tasks")}
        </a>
      </div>
    );
  return (
    <div class="stack">
      <Title text={numbered(task, number - 1)} />
      <div class="task-buttons">
        <LinkButton to={list} icon="back">
          {t("work-tasks")}
        </LinkButton>
        <LinkButton
          primary={mark?.done}
          to={`${here}/${last ? "hand-in" : number + 1}`}
          icon="next"
        >
          {t(last ? "work-hand-in" : "work-next-task")}
        </LinkButton>
      </div>
      {task.kind === "game" && task.goal && task.match.game === "row" && (
        <Goal>
          <MarginGoal view={task.match} />
        </Goal>
      )}
      {task.kind === "puzzle" ? (
        <PuzzleView
          {...task}
          kind={kindOf(task)}
          coins={work.coins}
          scope={scope}
          answer={mark?.answer}
          onAnswer={(answer) => report({ answer })}
        />
      ) : (
        <EmbeddedGame
          name={scope}
          start={() => ask("open", { record: mark?.record ?? task.task })}
          practice={work.adding}
          goal={task.goal}
          onChange={(view, kept) => report(gameProgress(view, kept))}
        />
      )}
      <Problem fault={fault} />
      <Rules game={task.game} />
    </div>
  );
}
