// The engine has no chance of its own: the same request always gets the same reply.

export function randomSeed() {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return String((BigInt(high) << BigInt(32)) + BigInt(low));
}

/** 48 bits: short in a code, and all but sure to differ in the largest class. */
export const randomId = () =>
  String(crypto.getRandomValues(new Uint8Array(6)).reduce((id, byte) => id * 256 + byte, 0));
