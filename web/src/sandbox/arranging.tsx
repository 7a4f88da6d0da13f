// Arranging the sandbox's coins. A tap picks one; dragging it, or Shift with an arrow key, moves it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RowEnding } from "../engine/protocol";
import { type Arranging, RowBoard } from "../row/board";
import { bestPlaces } from "../row/choices";
import type { Point } from "../row/layout";
import type { Sandbox } from "./address";

/** A finger wobbles by this many pixels in a tap. */
const wobble = 8;

/** The list, with one item taken out and put back at another index. */
export function moved<Item>(items: Item[], from: number, to: number) {
  const rest = items.filter((_, index) => index !== from);
  return [...rest.slice(0, to), ...items.slice(from, from + 1), ...rest.slice(to)];
}

const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

function useDrag(onMove: (from: number, to: number) => void) {
  const grip = useRef<Point & { index: number; pointer: number; dragged: boolean }>();
  const [drag, setDrag] = useState<Point & { from: number; to: number }>();

  const dragAt = (event: PointerEvent, points: Point[]) => {
    const held = grip.current;
    const home = held && points[held.index];
    if (!home || held.pointer !== event.pointerId) return undefined;
    const here = { x: event.pageX, y: event.pageY };
    held.dragged ||= distance(here, held) > wobble;
    if (!held.dragged) return undefined;
    const at = { x: home.x + here.x - held.x, y: home.y + here.y - held.y };
    const distances = points.map((point) => distance(point, at));
    return { ...at, from: held.index, to: distances.indexOf(Math.min(...distances)) };
  };
  const letGo = () => {
    if (grip.current) grip.current.pointer = Number.NaN;
    setDrag(undefined);
  };
  const handlers = (index: number, points: Point[]) => ({
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || !event.isPrimary) return;
      const { pageX: x, pageY: y, pointerId: pointer } = event;
      grip.current = { index, x, y, pointer, dragged: false };
      (event.currentTarget as Element).setPointerCapture(pointer);
    },
    onPointerMove: (event: PointerEvent) => event.isPrimary && setDrag(dragAt(event, points)),
    onPointerUp(event: PointerEvent) {
      const end = dragAt(event, points);
      letGo();
      if (end && end.from !== end.to) onMove(end.from, end.to);
    },
    onPointerCancel: letGo,
    // Chrome would take a quick drag for a flick of the page, and swallow the next tap.
    onTouchMove: (event: TouchEvent) => grip.current?.dragged && event.preventDefault(),
  });
  /** A mouse ends a drag with a click. A key's click has no detail. */
  const endsDrag = (event: MouseEvent) => event.detail > 0 && grip.current?.dragged;
  return { drag, handlers, endsDrag };
}

interface Props extends Sandbox {
  values: RowEnding[];
  picked: number | undefined;
  onPick: (index: number | undefined) => void;
  onMove: (from: number, to: number) => void;
  onRemove: (index: number) => void;
}

export function SandboxBoard(props: Props) {
  const { coins, picked, onPick, onMove, onRemove } = props;
  const frame = useRef<HTMLFieldSetElement>(null);
  const { drag, handlers, endsDrag } = useDrag(onMove);
  const indexes = coins.map((_, index) => index);
  const order = drag ? moved(indexes, drag.from, drag.to) : indexes;

  const follow = useRef<number>();
  useLayoutEffect(() => {
    if (follow.current === undefined) return;
    const spots = frame.current?.querySelectorAll("button");
    (spots?.[Math.min(follow.current, spots.length - 1)] ?? frame.current)?.focus();
    follow.current = undefined;
  }, [coins.join(), picked]);
  const onKey = (event: KeyboardEvent, index: number) => {
    const to = index + ({ ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0);
    if (event.key === "Escape") onPick(undefined);
    else if (event.key === "Delete" || event.key === "Backspace") {
      follow.current = index;
      onRemove(index);
    } else if (event.shiftKey && to !== index) {
      if (to in coins) {
        follow.current = to;
        onMove(index, to);
      }
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const spot: Arranging["spot"] = (index, points) => ({
    place: order.indexOf(index) + 1,
    held: drag?.from === index ? drag : undefined,
    button: {
      ...handlers(index, points),
      "aria-pressed": picked === index,
      onClick: (event) => endsDrag(event) || onPick(picked === index ? undefined : index),
      onKeyDown: (event) => onKey(event, index),
    },
  });
  const values = drag ? [] : props.values;
  return (
    <RowBoard
      coins={coins}
      coin_set={props.money}
      loop={props.loop}
      values={values}
      starred={bestPlaces(values)}
      striped={props.challenge === "equal-parity"}
      arranging={{ frame, spot }}
    />
  );
}
