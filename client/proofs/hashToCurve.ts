import { FIELD, isValidPoint, type Point } from "./point";
import { power } from "./scalar";
import { hashWords, tag } from "./words";

/**
 * A point whose relation to any other nobody knows: x is the first hash of the tag, `index` and an attempt's number
 * that lies on the curve, and y is the even root. The running time varies, which is harmless for public input.
 */
export function hashToCurve(purpose: "card" | "generator", index: number): Point & { attempt: number } {
  for (let attempt = 0; ; attempt++) {
    const x = hashWords([tag(purpose), BigInt(index), BigInt(attempt)]) % FIELD;
    // The field's size is 3 modulo 4, so this power is a square root if there is one.
    const root = power((x * x * x + 3n) % FIELD, (FIELD + 1n) / 4n, FIELD);
    if (isValidPoint({ x, y: root })) return { x, y: root % 2n === 0n ? root : FIELD - root, attempt };
  }
}
