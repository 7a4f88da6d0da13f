/** Places on a face, three by three, for one spot to six. */
const faces = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ spots }: { spots: number }) {
  return (
    <svg class="die" viewBox="-2 -2 4 4" role="img" aria-label={String(spots)}>
      <rect x={-1.9} y={-1.9} width={3.8} height={3.8} rx={0.7} />
      {[...(faces[spots - 1] ?? "")].map(Number).map((at) => (
        <circle key={at} cx={(at % 3) - 1} cy={Math.floor(at / 3) - 1} r={0.38} />
      ))}
    </svg>
  );
}
