import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { TranslationNote } from "../shell/language-menu";
import { useWidth } from "../ui/use-width";
import { joined, t } from "../words";
import { type SheetChoices, sheetAddress } from "./address";
import { wayTo } from "./options";

export interface SheetProps {
  choices: SheetChoices;
}

interface Props extends SheetProps {
  title: string;
  /** What goes beside the title, in place of the product's name. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** 200 mm, in CSS pixels: a sheet and the margins of its preview. */
const paperWidth = (200 * 96) / 25.4;

/** One printed page. It fits inside the margins of both A4 and Letter. */
export function Sheet({ title, corner, choices, children }: Props) {
  const paper = useRef<HTMLDivElement>(null);
  const scale = useWidth(paper) / paperWidth;
  const way = joined([t("product"), ...wayTo(choices)], " › ");
  return (
    <div class="paper" ref={paper}>
      <article class="sheet" style={{ "--scale": scale }}>
        <div class="heading">
          <h2>{title}</h2>
          {corner ?? <span>{t("product")}</span>}
        </div>
        <div class="sheet-body">{children}</div>
        <div class="small-print">
          <p>{t("print-again", { way })}</p>
          <p dir="ltr">{`#${sheetAddress({ ...choices, pages: "both" })}`}</p>
          <TranslationNote />
        </div>
      </article>
    </div>
  );
}
