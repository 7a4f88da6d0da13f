// How fusion is drawn.

/** A piece looks like no real coin, since it cannot be picked up. */
export function FusedDisc({ text }: { text: string }) {
  const size = Math.min(44, 140 / text.length);
  return (
    <svg class="coin" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="45" fill="#e6d8ff" stroke="#6b45b8" stroke-width="4" />
      <text y={size * 0.33} font-size={size} fill="#2e1760">
        {text}
      </text>
    </svg>
  );
}

/** Amounts and signs. Each stands apart, or a unit written in Arabic would turn the sum round. */
export function WorkedSum({ terms }: { terms: (string | undefined)[] }) {
  return (
    <p class="worked-sum" dir="ltr" aria-live="polite">
      {terms.flatMap((term, index) => [<bdi key={index}>{term}</bdi>, " "])}
    </p>
  );
}
