import { useState } from "preact/hooks";
import { isClassCode, openClassCode } from "../class/ways-in";
import { ask } from "../engine/ask";
import type { Fault } from "../engine/protocol";
import { asksForPractice, receiveGame } from "../play/start";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form, TextBox } from "../ui/fields";
import { Problem } from "../ui/problem";
import { t } from "../words";
import { go } from "./route";

export function CodeDialog({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState("");
  const [fault, setFault] = useState<Fault>();
  const goToGame = () =>
    ask("open", { record: code }).then((view) => go(receiveGame(view, asksForPractice(code))));
  const open = () => (isClassCode(code) ? openClassCode(code) : goToGame()).catch(setFault);
  return (
    <Dialog title={t("share-enter")} onClose={onClose}>
      <Form onSubmit={open}>
        <TextBox label={t("share-paste")} value={code} onChange={setCode} onEnter={open} />
        <Problem fault={fault} text={code} />
        <Button primary submit icon="play">
          {t("share-open")}
        </Button>
      </Form>
    </Dialog>
  );
}
