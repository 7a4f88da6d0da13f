import { Icon } from "../art/icons";
import { english, language, languages, t } from "../words";
import { overruled, settings } from "./settings";

/** Not offered while set work has chosen the language. */
export function LanguageMenu() {
  const { tag } = language.use();
  if (overruled.use().language) return null;
  return (
    <span class="button covered language-menu">
      <Icon name="globe" />
      <select
        aria-label={t("language-menu")}
        value={tag}
        onChange={(event) => settings.change({ language: event.currentTarget.value })}
      >
        {languages.map((offer) => (
          <option key={offer.tag} value={offer.tag} lang={offer.tag}>
            {offer.name}
          </option>
        ))}
      </select>
    </span>
  );
}

export function TranslationNote() {
  return language.use() === english ? null : <p>{t("language-unchecked")}</p>;
}
