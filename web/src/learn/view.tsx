// One step of a lesson, on its own screen or inside set work.
import { useLayoutEffect, useState } from "preact/hooks";
import type { LessonProgress } from "../engine/protocol";
import { type Answer, ExerciseContext } from "../puzzles/exercise";
import { finishedLessons } from "../shell/achieved";
import { settings } from "../shell/settings";
import { forgetAll, type Stored, storedNames } from "../shell/storage";
import { BottomBar } from "../ui/bottom-bar";
import { Button } from "../ui/button";
import { useArrivalFocus } from "../ui/focus";
import { Alert } from "../ui/problem";
import { Rules } from "../ui/rules";
import { ReadAloud, useReadAloud } from "../ui/spoken";
import { Title } from "../ui/title";
import { t } from "../words";
import { lessonNamed, stepsOf } from "./lessons";
import { clearLesson, homeOf, type KeptLesson, keptLesson, stepsLeft } from "./progress";
import type { LessonStep } from "./step";

const pass = (kept: Stored<KeptLesson>, step: number) =>
  kept.update((now) => ({ ...now, passed: [...new Set([...now.passed, step])] }));

function progressOf({ answers, finished }: KeptLesson): LessonProgress {
  const given = Object.values(answers);
  return { right: given.filter((answer) => answer?.first).length, asked: given.length, finished };
}

function StepView(props: {
  step: LessonStep;
  number: number;
  name: string;
  kept: Stored<KeptLesson>;
}) {
  const { step, number, name, kept } = props;
  const [fresh, setFresh] = useState(false);
  const given = kept.use().answers[number];
  const answer = given?.picked ? given : undefined;
  const give = (answer: Answer) => {
    setFresh(true);
    kept.update((now) => {
      const first = now.answers[number]?.first ?? answer.right;
      return { ...now, answers: { ...now.answers, [number]: { ...answer, first } } };
    });
  };
  return (
    <ExerciseContext.Provider value={{ name, answer, fresh, give, pass: () => pass(kept, number) }}>
      <ReadAloud>
        <p class="teaching" ref={useArrivalFocus<HTMLParagraphElement>()} tabIndex={-1}>
          {step.text}
        </p>
        {step.body}
      </ReadAloud>
    </ExerciseContext.Provider>
  );
}

function Owed({
  text,
  step,
  onGo,
}: {
  text: string;
  step: number;
  onGo: (() => void) | undefined;
}) {
  useReadAloud(text);
  return (
    <div class="card stack" ref={useArrivalFocus<HTMLDivElement>()} tabIndex={-1}>
      <p>{text}</p>
      {onGo && (
        <div class="buttons">
          <Button onClick={onGo}>{t("learn-go-to-step", { step })}</Button>
        </div>
      )}
    </div>
  );
}

interface Props {
  name: string;
  /** From 1. */
  step: number;
  onStep: (step: number) => void;
  /** After Finish, or Back from the first step. */
  onLeave: () => void;
  /** Set work keeps each pupil's answers and games under a name of its own. */
  scope?: string;
  onProgress?: (progress: LessonProgress) => void;
}

export function LessonView({ name, step: number, onStep, onLeave, scope, onProgress }: Props) {
  const home = homeOf(name, scope);
  const kept = keptLesson(name, scope);
  const { answers, passed } = kept.use();
  const progress = progressOf(kept.get());
  useLayoutEffect(() => onProgress?.(progress), [home, JSON.stringify(progress)]);
  const [clearings, setClearings] = useState(0);
  const [stoppedAt, setStoppedAt] = useState<number>();

  // Row's lessons are written in the chosen coins.
  settings.use();
  const lesson = lessonNamed(name);
  const steps = stepsOf(name);
  const step = steps[number - 1];
  if (!lesson || !step) return <Alert>{t("bad-address")}</Alert>;

  const last = number === steps.length;
  const ticked = !scope && finishedLessons.get().includes(name);
  const owed =
    ticked || progress.finished ? undefined : stepsLeft(name, kept.get()).find((it) => it.needs);
  const goOn = () => {
    if (!step.needs) pass(kept, number);
    if (!last) return onStep(number + 1);
    if (owed) return setStoppedAt(number);
    kept.update((now) => ({ ...now, finished: true }));
    onProgress?.(progressOf(kept.get()));
    if (!scope) finishedLessons.add(name);
    onLeave();
  };
  const stepName = home + number;
  const startStepAgain = () => {
    forgetAll(`${stepName}/`);
    setClearings(clearings + 1);
    const given = answers[number];
    if (given)
      kept.update((now) => ({
        ...now,
        answers: { ...now.answers, [number]: { ...given, picked: "" } },
      }));
  };
  const clear = () => {
    clearLesson(name);
    setClearings(clearings + 1);
  };
  const stepDone = !step.needs || passed.includes(number) || number in answers;
  const begun = answers[number]?.picked || storedNames(`${stepName}/`).length > 0;
  return (
    <div class="stack">
      <div class="heading">
        <Title text={lesson.title} />
        <p class="step-count">{t("learn-step", { step: number, steps: steps.length })}</p>
      </div>
      {ticked && number === 1 && (
        <div class="card try-again">
          <p>{t("learn-ticked")}</p>
          <Button icon="again" onClick={clear}>
            {t("learn-lesson-again")}
          </Button>
        </div>
      )}
      <StepView
        key={`${stepName} ${clearings}`}
        step={step}
        number={number}
        name={stepName}
        kept={kept}
      />
      <BottomBar>
        <Button icon="back" onClick={number > 1 ? () => onStep(number - 1) : onLeave}>
          {t("learn-back")}
        </Button>
        <Button primary={stepDone} icon={last ? "tick" : "next"} onClick={goOn}>
          {last ? t("learn-finish") : t("learn-next")}
        </Button>
      </BottomBar>
      {owed && stoppedAt === number && (
        <Owed
          text={t(owed.needs === "goal" ? `learn-owed-${lesson.game}` : "learn-owed", {
            step: owed.number,
          })}
          step={owed.number}
          onGo={owed.number === number ? undefined : () => onStep(owed.number)}
        />
      )}
      {!scope && begun && (
        <div class="buttons">
          <Button icon="again" onClick={startStepAgain}>
            {t("learn-again")}
          </Button>
        </div>
      )}
      <Rules game={lesson.game} />
    </div>
  );
}
