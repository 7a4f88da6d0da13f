// The lessons' figures are what `tuppence tenpenny answers` printed when the page was built.
import answers from "answers.json";
import type { ComponentChildren } from "preact";
import { roundTurns } from "../tenpenny/words";
import { Maths } from "../ui/maths";
import { turns } from "../words";

export const { patterns, giveaways, dearest } = answers;
export const threeLineRule = answers.rules.find(({ name }) => name === "three-line");

export const nameOf = (counts: number[]) => counts.join("-");
export const topsOf = (name: string) =>
  patterns.find((it) => nameOf(it.pattern) === name)?.tops ?? "";
export const patternNames = patterns.map(({ pattern }) => nameOf(pattern));

export type Wording = (exact: string) => string;

/** Figures are rounded, and given again exactly under Show the maths. */
export function Figures({ children }: { children: (write: Wording) => ComponentChildren }) {
  return (
    <>
      {children(roundTurns)}
      <Maths>{children(turns)}</Maths>
    </>
  );
}
