import rows from "more-colors.json";
import { precisely, t } from "../words";
import { Exactly } from "./figures";

export function MoreColors() {
  return (
    <>
      <p>{t("answers-more-help")}</p>
      <table class="figures">
        <tr>
          <th scope="col">{t("tenpenny-options-colors")}</th>
          <th scope="col">{t("answers-more-average")}</th>
          <th scope="col">{t("answers-more-worst")}</th>
        </tr>
        {rows.map(({ colors, overall, worst }) => (
          <tr key={colors}>
            <th scope="row">{colors}</th>
            <td>{precisely(overall)}</td>
            <td>{worst}</td>
          </tr>
        ))}
      </table>
      <Exactly toss={rows.map(({ overall }) => overall)} />
    </>
  );
}
