// Who is at work: typing a name, changing it, and passing a shared device on.
import { useState } from "preact/hooks";
import type { Fault, Pupil, Work } from "../engine/protocol";
import { redirect } from "../shell/route";
import { storageChanges } from "../shell/storage";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form, NameLine } from "../ui/fields";
import { Problem } from "../ui/problem";
import { Title } from "../ui/title";
import { t } from "../words";
import { saveHandIns } from "./hand-in-file";
import { limits } from "./limits";
import { pupilAddress } from "./links";
import { begin, currentPupil, note, pupilsHere } from "./pupil-store";
import { register, workTitle } from "./words";

function NameForm(props: {
  name?: string;
  action: string;
  onName: (name: string) => Promise<void>;
}) {
  const [name, setName] = useState(props.name ?? "");
  const [fault, setFault] = useState<Fault>();
  return (
    <Form onSubmit={() => props.onName(name).catch(setFault)}>
      <NameLine label={t("work-name")} maxLength={limits.name} value={name} onChange={setName} />
      <Button primary submit icon="next">
        {props.action}
      </Button>
      <Problem fault={fault} />
    </Form>
  );
}

function EarlierPupils({ work }: { work: Work }) {
  storageChanges.use();
  const pupils = register(pupilsHere(work));
  if (pupils.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t("work-earlier")}</h2>
      <p class="note">{t("work-earlier-note")}</p>
      <div class="chips" translate={false}>
        {pupils.map(({ id, label }) => (
          <Button key={id} onClick={() => currentPupil(work).set(id)}>
            <bdi>{label}</bdi>
          </Button>
        ))}
      </div>
      <Button icon="share" onClick={() => saveHandIns(work, pupils)}>
        {t("work-save-all")}
      </Button>
    </section>
  );
}

export function Welcome({ work }: { work: Work }) {
  // Back may have led here from the last pupil's task or hand-in.
  const start = (name: string) => begin(work, name).then(() => redirect(pupilAddress(work)));
  return (
    <div class="stack prose">
      <Title text={workTitle(work)} />
      <section class="card stack">
        <p>{t("work-welcome", { count: work.tasks.length })}</p>
        <NameForm action={t("work-start")} onName={start} />
      </section>
      <EarlierPupils work={work} />
    </div>
  );
}

export function Rename({ work, pupil }: { work: Work; pupil: Pupil }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("work-rename")}</Button>
      {open && (
        <Dialog title={t("work-rename")} onClose={close}>
          <p class="note">{t("work-rename-note", { button: t("work-next-pupil") })}</p>
          <NameForm
            name={pupil.name}
            action={t("work-rename-save")}
            onName={(name) => note(work, pupil.id, { name }).then(close)}
          />
        </Dialog>
      )}
    </>
  );
}

export function NextPupil({ work }: { work: Work }) {
  const passOn = () => {
    currentPupil(work).forget();
    redirect(pupilAddress(work));
  };
  return (
    <Button icon="people" onClick={passOn}>
      {t("work-next-pupil")}
    </Button>
  );
}
