import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { useReadAloud } from "../ui/spoken";

interface Props {
  heading: string | undefined;
  /** The sentence under the heading. Both are read aloud. */
  text?: string;
  children?: ComponentChildren;
}

/**
 * Scrolling to the hint would take its button from under the finger. So until its words have been
 * in view, they also lie over the top of the screen, where a tap goes to the rest.
 */
function Hint({ heading, text, children }: Props) {
  const words = useRef<HTMLDivElement>(null);
  const [outOfView, setOutOfView] = useState(false);
  useLayoutEffect(() => {
    const covered = getComputedStyle(document.body).paddingBottom;
    const observer = new IntersectionObserver(
      (entries) => {
        const inView = entries.some((entry) => entry.intersectionRatio > 0.9);
        setOutOfView(!inView);
        if (inView) observer.disconnect();
      },
      { threshold: 0.95, rootMargin: `0px 0px -${covered} 0px` },
    );
    if (words.current) observer.observe(words.current);
    return () => observer.disconnect();
  }, [heading, text]);
  const goToHint = () => words.current?.parentElement?.scrollIntoView({ block: "nearest" });
  return (
    <section class="card stack hint">
      <div ref={words} class="hint-words">
        <h2>{heading}</h2>
        {text && <p>{text}</p>}
      </div>
      {children}
      {outOfView && (
        <button type="button" class="hint-ahead" tabIndex={-1} aria-hidden onClick={goToHint}>
          <span>
            <strong>{heading}</strong> {text}
          </span>
          <Icon name="down" />
        </button>
      )}
    </section>
  );
}

/** Shows a hint whenever it has a heading. */
export function HintPanel(props: Props) {
  useReadAloud(props.heading, props.heading && props.text);
  return <div aria-live="polite">{props.heading && <Hint {...props} />}</div>;
}
