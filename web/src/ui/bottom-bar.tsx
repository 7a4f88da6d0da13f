import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Back and Next, at the foot of the screen, where nothing that appears can move them. */
export function BottomBar({ children }: { children: ComponentChildren }) {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("with-bottom-bar");
    return () => classList.remove("with-bottom-bar");
  }, []);
  return (
    <div class="bottom-bar unprinted" data-repeats="slowly">
      {children}
    </div>
  );
}
