// Words that are read aloud as they appear, once the header's button has turned that on.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { settings } from "../shell/settings";
import { hush, say, voices } from "../shell/speech";
import { voiceFor } from "../shell/voices";
import { language, t } from "../words";
import { Button } from "./button";

/** Set inside a ReadAloud, which reads all that it holds, in order. */
const Read = createContext(false);

/** The language to read in, unless reading is off or is seen to further out. */
function useReadingLanguage() {
  const { tag } = language.use();
  const read = useContext(Read);
  return settings.use().readAloud && !read ? tag : undefined;
}

/** Reads the texts whenever they change. */
export function useReadAloud(...texts: (string | false | undefined)[]) {
  const tag = useReadingLanguage();
  const text = texts.filter(Boolean).join("\n");
  useEffect(() => {
    if (tag && text) say(text, tag);
  }, [text, tag]);
}

const passages = "h2, h3, p, li, legend, .options button";
const unread = ".pile *, details:not([open]) *";

/** Reads each passage in it as that appears or changes, and the options of a question. */
export function ReadAloud({ children }: { children: ComponentChildren }) {
  const region = useRef<HTMLDivElement>(null);
  const tag = useReadingLanguage();
  useEffect(() => {
    const root = region.current;
    if (!tag || !root) return;
    const said = new WeakMap<Element, string>();
    const readNews = () => {
      for (const passage of root.querySelectorAll<HTMLElement>(passages)) {
        if (!passage.offsetHeight || passage.matches(unread) || passage.querySelector(passages))
          continue;
        // biome-ignore lint/performance/useDomNodeTextContent: only what is shown, with its breaks.
        const text = passage.getAttribute("aria-label") ?? passage.innerText;
        if (text && text !== said.get(passage)) say(text, tag);
        said.set(passage, text);
      }
    };
    const observer = new MutationObserver(readNews);
    const changes = { childList: true, characterData: true, attributeFilter: ["open"] };
    observer.observe(root, { ...changes, subtree: true });
    readNews();
    return () => observer.disconnect();
  }, [tag]);
  return (
    <div ref={region} class="stack">
      <Read.Provider value={true}>{children}</Read.Provider>
    </div>
  );
}

/** The line on the felt that says what has happened, and whose turn it is. */
export function TurnLine({ text, silent }: { text: string; silent?: boolean }) {
  useReadAloud(!silent && text);
  return (
    <p class="say" role="status">
      {text}
    </p>
  );
}

/** It is there only if the device has a voice for the language. */
export function ReadAloudButton() {
  const on = settings.use().readAloud;
  if (!voiceFor(language.use().tag, voices.use())) return null;
  const toggle = () => {
    settings.change({ readAloud: !on });
    hush();
  };
  return <Button icon="speak" label={t("read-aloud")} pressed={on} onClick={toggle} />;
}
