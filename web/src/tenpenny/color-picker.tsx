import { useLayoutEffect, useRef } from "preact/hooks";
import { Penny } from "../art/penny";
import type { Color } from "../engine/protocol";
import { moveWithArrows } from "../ui/focus";
import { colorName } from "../words";

interface Props {
  label: string;
  colors: Color[];
  /** Whether two quick taps on one colour are both meant. */
  repeats?: boolean;
  /** Whether it leaves the focus alone. Otherwise it is what the player came for. */
  aside?: boolean;
  onPick: (color: Color) => void;
}

export function ColorPicker({ label, colors, repeats, aside, onPick }: Props) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (!aside) group.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  return (
    <fieldset ref={group} class="color-picker" aria-label={label} onKeyDown={moveWithArrows}>
      {colors.map((color) => (
        <button
          type="button"
          key={color}
          aria-label={colorName(color)}
          data-repeats={repeats ? "quickly" : undefined}
          onClick={() => onPick(color)}
        >
          <Penny color={color} />
        </button>
      ))}
    </fieldset>
  );
}
