import type { Game } from "../engine/protocol";
import { t } from "../words";

export function Steps({ steps }: { steps: string[] }) {
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index}>{step}</li>
      ))}
    </ol>
  );
}

export const rulesOf = (game: Game) =>
  ([1, 2, 3, 4] as const).map((rule) => t(`${game}-rules-${rule}`));

export function Rules({ game }: { game: Game }) {
  return (
    <details class="rules">
      <summary>{t("play-how-to-play")}</summary>
      <Steps steps={rulesOf(game)} />
    </details>
  );
}
