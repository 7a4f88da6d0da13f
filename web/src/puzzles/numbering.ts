// A puzzle's number is its seed, so the page and a printed sheet agree on it.

export const anyPuzzleNumber = () => String(1 + Math.floor(Math.random() * 9999));

export const numberAfter = (number: string, steps = 1) => String(BigInt(number) + BigInt(steps));

export const isPuzzleNumber = (text: string) => /^\d{1,18}$/.test(text);

/** The number in "517", "Puzzle 0517.", "5,170" or "٥١٧", if the text holds just one. */
export function readPuzzleNumber(text: string) {
  const western = text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/(\d)[,.'’ ،٬](?=\d{3}(?!\d))/g, "$1");
  const digits = western.match(/^[^\d-]*(\d+)\D*$/)?.[1] ?? "";
  return isPuzzleNumber(digits) ? String(BigInt(digits)) : undefined;
}

export const levels = ["1", "2", "3"] as const;
export type Level = (typeof levels)[number];
