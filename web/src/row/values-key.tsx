import type { RowEnding } from "../engine/protocol";
import { t } from "../words";
import { valuesInFull } from "./words";

/** Says what the values on the coins mean, and spells out any that their tags had no room for. */
export function ValuesKey({ values }: { values: RowEnding[] }) {
  return (
    <div class="key note">
      <p>{t("row-values-key")}</p>
      {valuesInFull(values).map((value) => (
        <p key={value} class="in-full">
          {value}
        </p>
      ))}
    </div>
  );
}
