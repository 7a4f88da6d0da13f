// A double tap, or a double Enter, does one thing: its second half is dropped, whatever has
// appeared under the finger. A control's data-repeats says how soon it may be pressed again.
import { isComposing } from "../ui/fields";

/** In milliseconds. Undo repeats slowly: a steady run of taps is meant, and a stutter is not. */
const soon: Record<string, number> = { never: 400, slowly: 250, quickly: 0 };
const near = 32;
const controls = "a, button, summary, label:not(.text-box), [role=button]";

interface Press {
  /** A key, or "" for a tap. */
  key: string;
  time: number;
  control: Element;
  /** As it was when pressed, since the press itself may change that. */
  repeats: string;
  x: number;
  y: number;
}

let last: Press | undefined;
/** Whether the press under way is a second half, so that its click must be dropped. */
let dropping = false;

function pressOf({ target, timeStamp: time }: Event, key: string, x = 0, y = 0): Press {
  const control = (target as Element).closest(controls) ?? (target as Element);
  const breaksLine = key && control.matches("textarea:not([enterkeyhint])");
  const repeats = breaksLine
    ? "quickly"
    : (control.closest("[data-repeats]")?.getAttribute("data-repeats") ?? "never");
  return { key, time, control, repeats, x, y };
}

function isSecondHalf({ key, time, control, x, y }: Press) {
  if (!last || key !== last.key || Math.hypot(x - last.x, y - last.y) > near) return false;
  // A lesson's Next is drawn anew at each step.
  const redrawn = !last.control.isConnected && control.textContent === last.control.textContent;
  const same = control === last.control || redrawn;
  // If the first is still where it was tapped, the finger has moved to a neighbour.
  if (!same && !key && last.control.contains(document.elementFromPoint(last.x, last.y)))
    return false;
  return time - last.time < (soon[same ? last.repeats : "never"] ?? 0);
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointer(event: PointerEvent) {
  const press = pressOf(event, "", event.clientX, event.clientY);
  dropping = isSecondHalf(press);
  if (!dropping) last = press.control.matches(controls) ? press : undefined;
}

function onKey(event: KeyboardEvent) {
  if (isComposing(event)) return;
  const press = pressOf(event, event.key);
  const onControl = (event.target as Element).matches(controls);
  const acts = event.key === "Enter" || (event.key === " " && onControl);
  const second = acts && (isSecondHalf(press) || (event.repeat && press.repeats === "never"));
  // Space clicks when it is let go, even if its keydown was dropped.
  dropping = second && event.key === " ";
  if (second) drop(event);
  else last = acts ? press : undefined;
}

export function dropDoubleTaps() {
  addEventListener("pointerdown", onPointer, true);
  addEventListener("keydown", onKey, true);
  addEventListener("mousedown", (event) => dropping && drop(event), true);
  addEventListener(
    "click",
    (event) => {
      if (dropping) drop(event);
      dropping = false;
    },
    true,
  );
}
