import { useLayoutEffect, useRef } from "preact/hooks";
import { Metals } from "../art/metals";
import { language, t } from "../words";
import { BadAddress } from "./bad-address";
import { Header } from "./header";
import { TranslationNote } from "./language-menu";
import { EngineProgress } from "./progress";
import { route } from "./route";
import { routeTo } from "./routes";
import { StorageWarning } from "./storage-warning";

export function App() {
  language.use();
  const { visit, ...place } = route.use();
  const found = routeTo(place);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (visit === 0) return;
    // The screen may have put the focus somewhere better.
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);
  return (
    <>
      <Metals />
      <Header current={found?.section} />
      <StorageWarning />
      <main ref={main} tabIndex={-1}>
        {found ? <found.screen key={visit} {...place} /> : <BadAddress />}
        <EngineProgress />
      </main>
      <footer>
        <TranslationNote />
        <a href="#about">{t("about-title")}</a>
      </footer>
    </>
  );
}
