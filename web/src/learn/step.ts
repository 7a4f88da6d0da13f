import type { ComponentChildren } from "preact";

export interface LessonStep {
  text: string;
  body: ComponentChildren;
  /** Whether the body holds a question, which must be answered before the lesson is finished. */
  asks: boolean;
}

const step = (asks: boolean) => (text: string, body: ComponentChildren) => ({ text, body, asks });

export const asking = step(true);
export const showing = step(false);
