import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { allOf, anyOf, colorName, t, tIfKnown } from "../words";

export function faultWords(fault: Fault) {
  const { code } = fault;
  const blamed = {
    text: t("quoted", { text: fault.text ?? "" }),
    coins: allOf(fault.coins?.map(String) ?? []),
    colors: anyOf(fault.colors?.map(colorName) ?? []),
  };
  return tIfKnown(`fault-${code}`, blamed) ?? t("other-fault", { code });
}

/** Comes into view when it appears, and again for each new `cause`. */
export function Alert({ cause, children }: { cause?: unknown; children: ComponentChildren }) {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [cause]);
  return (
    <p ref={element} class="problem" role="alert">
      {children}
    </p>
  );
}

interface Props {
  fault: Fault | undefined;
  lead?: string;
  /** What was typed. A line and a character mean nothing where the user has no text. */
  text?: string;
}

/** Words a fault by its code. */
export function Problem({ fault, lead, text }: Props) {
  if (!fault) return null;
  const { line, column } = fault;
  return (
    <Alert cause={fault}>
      {lead && <strong>{lead}</strong>}
      {text?.trim() && line && (
        <span>{column ? t("place-character", { line, column }) : t("place-line", { line })}</span>
      )}
      <span>{faultWords(fault)}</span>
    </Alert>
  );
}
