// The teacher's addresses: "#class", "#class/new", and under "#class/ID" the results, "hand-out",
// "projector" and "PUPIL/TASK". A pupil's link, "#hand-in/CODE", leads to the results.
import { useLayoutEffect } from "preact/hooks";
import { ask } from "../engine/ask";
import { useReply } from "../engine/use-reply";
import { BadAddress } from "../shell/bad-address";
import { type Place, redirect } from "../shell/route";
import { Problem } from "../ui/problem";
import { Title } from "../ui/title";
import { t } from "../words";
import { Attempt } from "./attempt";
import { WorkBuilder } from "./builder";
import { HandOut, Projector } from "./hand-out";
import { ClassHome } from "./home";
import { Inbox } from "./inbox";
import { isHosted, resultsAddress } from "./links";
import { receive } from "./receive";
import { DeleteWork, Results } from "./results";
import { deliver, keptWork, waitingCount } from "./teacher-store";

function MissingWork({ id }: { id: string }) {
  const count = waitingCount(id);
  return (
    <div class="stack class-screen">
      <Title text={t("class-missing-title")} />
      <p>{t(count > 0 ? "class-missing-waiting" : "class-missing")}</p>
      <Inbox heading={t("class-open")} note={t("class-open-note")} onSources={receive} />
      <div class="buttons">{count > 0 && <DeleteWork id={id} />}</div>
    </div>
  );
}

function KeptWork({ id, part, task }: { id: string; part?: string; task?: string }) {
  const { code } = keptWork(id).use();
  const { reply: work, fault } = useReply(code || undefined, () =>
    ask("page/work", { work: code }),
  );
  if (!code) return <MissingWork id={id} />;
  if (!work) return <Problem fault={fault} />;
  if (!part) return <Results work={work} />;
  if (task) return <Attempt work={work} pupilId={part} index={Number(task) - 1} />;
  if (part === "projector" && isHosted()) return <Projector work={work} />;
  return part === "hand-out" ? <HandOut work={work} /> : <BadAddress />;
}

export function ClassScreen({ path: [id, part, task], query }: Place) {
  if (!id) return <ClassHome />;
  if (id === "new") return <WorkBuilder query={query} />;
  return /^\d+$/.test(id) ? <KeptWork id={id} part={part} task={task} /> : <BadAddress />;
}

export function OpenHandIn({ path: [text = ""] }: Place) {
  const { reply: id, fault } = useReply(true, async () => {
    const { work } = await ask("page/which-work", { hand_ins: text });
    await deliver(work, [{ file: "", text }]);
    return work;
  });
  useLayoutEffect(() => {
    if (id) redirect(resultsAddress(id));
  }, [id]);
  if (!fault) return null;
  return (
    <>
      <Problem fault={fault} lead={t("class-bad-link")} />
      <ClassHome />
    </>
  );
}
