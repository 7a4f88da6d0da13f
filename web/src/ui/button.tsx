import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/icons";
import { t } from "../words";

interface Props {
  onClick?: () => void;
  icon?: IconName;
  /** The name of a button that shows only an icon. */
  label?: string;
  primary?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** How it may be pressed again and again, without that being taken for a double tap. */
  repeats?: "quickly" | "slowly";
  /** Unlike `disabled`, this leaves the keyboard's focus where it is. */
  unavailable?: boolean;
  submit?: boolean;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={props.primary ? "button primary" : "button"}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      data-repeats={props.repeats}
      aria-disabled={props.unavailable}
      onClick={props.unavailable ? undefined : props.onClick}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

type LinkProps = Pick<Props, "icon" | "primary" | "children"> & { to: string };

export function LinkButton({ to, icon, primary, children }: LinkProps) {
  return (
    <a class={primary ? "button primary" : "button"} href={`#${to}`}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

export const PrintButton = ({ primary }: Pick<Props, "primary">) => (
  <Button primary={primary} icon="print" onClick={() => print()}>
    {t("print-print")}
  </Button>
);
