// "#plans" lists the lesson plans, and "#plans/7" is the one for pupils of about seven.
import type { ComponentChildren } from "preact";
import { Face } from "../art/faces";
import { Icon } from "../art/icons";
import { useReply } from "../engine/use-reply";
import { TaskPicture, Working } from "../print/task-picture";
import { answer, background, question, type RowTask, solve } from "../print/tasks";
import { BadAddress } from "../shell/bad-address";
import { TranslationNote } from "../shell/language-menu";
import type { Place } from "../shell/route";
import { settings } from "../shell/settings";
import { LinkButton, PrintButton } from "../ui/button";
import { Problem } from "../ui/problem";
import { Title } from "../ui/title";
import { t } from "../words";
import { LessonLink, PlanLink, type Planned } from "./links";
import { type PlanStep, planFor } from "./plans";
import { type Age, ages } from "./worksheets";

const faces = { 7: "greedy", 10: "parity", 14: "perfect" } as const;

const minutesOf = (steps: PlanStep[]) => steps.reduce((sum, { minutes }) => sum + minutes, 0);

function forWhom(age: Age) {
  const minutes = minutesOf(planFor(age, settings.get().coins).steps);
  return t("plan-for", { age, minutes });
}

function Question({ ask, children }: { ask: string; children: ComponentChildren }) {
  return (
    <dl class="plan-question">
      <dt>{t("plan-ask")}</dt>
      <dd>{ask}</dd>
      <dt>{t("plan-listen")}</dt>
      <dd>{children}</dd>
    </dl>
  );
}

function TaskQuestion({ task }: { task: RowTask }) {
  const { reply: solved, fault } = useReply(task.set, () => solve(task));
  if (!solved) return <Problem fault={fault} />;
  return (
    <>
      {background(task) && <p>{background(task)}</p>}
      <TaskPicture task={solved} />
      <Question ask={question(solved)}>
        <Working task={solved} />
        {answer(solved)}
      </Question>
    </>
  );
}

function TimedStep({ step, from, ...planned }: Planned & { step: PlanStep; from: number }) {
  const { name, minutes, link, task } = step;
  return (
    <li class="card stack">
      <div class="heading">
        <h3>{t(`plan-${name}`)}</h3>
        <span class="step-count">{t("plan-minutes", { from, to: from + minutes })}</span>
      </div>
      <p>{t(`plan-${name}-do`)}</p>
      {link && (
        <div class="chips">
          <PlanLink link={link} {...planned} />
        </div>
      )}
      {task && <TaskQuestion task={task} />}
      {name !== "work" && (
        <Question ask={t(`plan-${name}-ask`)}>{t(`plan-${name}-listen`)}</Question>
      )}
    </li>
  );
}

function OnePlan({ age }: { age: Age }) {
  const { coins } = settings.use();
  const plan = planFor(age, coins);
  const planned = { age, plan, coins };
  return (
    <div class="prose stack plan">
      <div class="heading">
        <div>
          <Title text={t(`plan-${age}-title`)} />
          <p>{forWhom(age)}</p>
        </div>
        <div class="unprinted">
          <PrintButton primary />
        </div>
      </div>
      <section class="card stack">
        <h2>{t("plan-aims")}</h2>
        <p>{t(`plan-${age}-aims`)}</p>
        <h2>{t("plan-ready")}</h2>
        <ul class="plan-ready">
          <li>{t("plan-ready-screen")}</li>
          <li>{t(`plan-${age}-ready`)}</li>
          <li>{t("plan-ready-sheets")}</li>
          <li>{t("plan-ready-work")}</li>
        </ul>
        <div class="chips unprinted">
          <PlanLink link="sheets" {...planned} />
          <PlanLink link="work" {...planned} />
        </div>
        <h2>{t("play-how-to-play")}</h2>
        <p>{t("plan-game")}</p>
      </section>
      <ol class="stack">
        {plan.steps.map((step, at) => (
          <TimedStep
            key={step.name}
            step={step}
            from={minutesOf(plan.steps.slice(0, at))}
            {...planned}
          />
        ))}
      </ol>
      <section class="card stack">
        <h2>{t("plan-next")}</h2>
        <div class="chips">
          {plan.next.map((name) => (
            <LessonLink key={name} name={name} />
          ))}
        </div>
      </section>
      <div class="printed-only note">
        <p dir="ltr">{`${t("product")} #plans/${age}`}</p>
        <TranslationNote />
      </div>
      <div class="buttons unprinted">
        <LinkButton to="plans" icon="back">
          {t("home-plans")}
        </LinkButton>
      </div>
    </div>
  );
}

function AllPlans() {
  return (
    <div class="prose stack">
      <Title text={t("home-plans")} />
      <p>{t("plan-intro")}</p>
      <ul class="card lessons plans">
        {ages.map((age) => (
          <li key={age}>
            <a href={`#plans/${age}`}>
              <Face of={faces[age]} />
              <div>
                <h2>{t(`plan-${age}-title`)}</h2>
                <p>{forWhom(age)}</p>
                <p class="note">{t(`plan-${age}-aims`)}</p>
              </div>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function PlansScreen({ path: [name] }: Place) {
  if (!name) return <AllPlans />;
  const age = ages.find((it) => it === name);
  return age ? <OnePlan age={age} /> : <BadAddress />;
}
