// Keeping the keyboard, and so a screen reader, at the place where the game goes on.
import { useLayoutEffect, useRef } from "preact/hooks";

/** Focuses the element when it first appears. It needs a tabIndex unless it is a control. */
export function useArrivalFocus<Target extends HTMLElement>() {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    // Unlike focusing, this minds the element's scroll-margin.
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return element;
}

/** What holds the focus for want of the control that had it. */
let standIn: HTMLElement | undefined;

/** When the focused control vanishes, the part of the screen that it was in takes over. */
export function keepFocusNear(root: Element) {
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath() as Element[];
  });
  new MutationObserver(() => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const near = path.find((it) => it.isConnected)?.closest<HTMLElement>("div, section, main");
    if (near && !near.hasAttribute("tabindex")) {
      near.tabIndex = -1;
      near.addEventListener("blur", () => near.removeAttribute("tabindex"), { once: true });
    }
    standIn = near ?? undefined;
    standIn?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const playable = (group: HTMLElement) => [
  ...group.querySelectorAll<HTMLElement>("button:not([tabindex='-1'])"),
];

/** The nearest of the coins that lie above (-1) or below (1) this one. */
function beyond(from: HTMLElement, coins: HTMLElement[], way: number) {
  const here = from.getBoundingClientRect();
  const [nearest] = coins
    .map((coin) => ({ coin, box: coin.getBoundingClientRect() }))
    .filter(({ box }) => (box.y - here.y) * way > here.height / 2)
    .map(({ coin, box }) => ({ coin, far: Math.hypot(2 * (box.x - here.x), box.y - here.y) }))
    .sort((one, other) => one.far - other.far);
  return nearest?.coin;
}

/** Lets the arrow keys move among the coins that can be played. */
export function moveWithArrows(event: KeyboardEvent) {
  const step = steps[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const coins = playable(event.currentTarget as HTMLElement);
  const from = event.target as HTMLElement;
  if (event.key === "ArrowUp" || event.key === "ArrowDown") beyond(from, coins, step)?.focus();
  else coins.at((coins.indexOf(from) + step) % coins.length)?.focus();
  event.preventDefault();
}

/** Once the focused coin has been played, or the focus is nowhere, moves it to a playable coin. */
export function useCoinFocus<Group extends HTMLElement>(changed: unknown) {
  const group = useRef<Group>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!group.current || !focused) return;
    const coins = playable(group.current);
    const spent = group.current.contains(focused) && !coins.includes(focused as HTMLElement);
    const nowhere = focused === document.body || focused === standIn;
    // fallback: a browser that cannot say leaves the focus where it is.
    const lost = nowhere && navigator.userActivation?.hasBeenActive;
    if (!spent && !lost) return;
    const follows = (coin: HTMLElement) =>
      focused.compareDocumentPosition(coin) & Node.DOCUMENT_POSITION_FOLLOWING;
    (coins.find(follows) ?? coins.at(-1))?.focus({ preventScroll: spent });
  }, [changed]);
  return group;
}
