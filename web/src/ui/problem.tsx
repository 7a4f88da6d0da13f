import type { ComponentChildren } from "preact";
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

export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** Words a fault by its code, with its place in the text if it has one. */
export function Problem({ fault, lead }: { fault: Fault | undefined; lead?: string }) {
  if (!fault) return null;
  const { line, column } = fault;
  return (
    <Alert>
      {lead && <strong>{lead}</strong>}
      {line && (
        <span>{column ? t("place-character", { line, column }) : t("place-line", { line })}</span>
      )}
      <span>{faultWords(fault)}</span>
    </Alert>
  );
}
