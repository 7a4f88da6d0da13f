// How the rest of the page leads to set work.
import { ask } from "../engine/ask";
import { go } from "../shell/route";
import { LinkButton } from "../ui/button";
import { t } from "../words";
import { pupilAddress } from "./links";
import { lastWork } from "./pupil-store";
import { receive } from "./receive";

/** For a pupil who has wandered off to the games. */
export function BackToWork() {
  const { address, title } = lastWork.use();
  if (!address) return null;
  return (
    <LinkButton primary to={address} icon="tick">
      {t("work-back-to", { title: title || t("class-untitled") })}
    </LinkButton>
  );
}

export const isClassCode = (text: string) => /tpwork|tpdone/i.test(text);

/** A hand-in leads to the results, and work by itself to the pupil's tasks. */
export const openClassCode = (text: string) =>
  /tpdone/i.test(text)
    ? receive([{ file: "", text }])
    : ask("page/work", { work: text }).then((work) => go(pupilAddress(work)));
