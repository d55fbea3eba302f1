import { bytesToHex, sha256 } from "viem";
import { ORDER } from "./scalar";
import { hashWords, packWords, tag } from "./words";

/** A source of random bytes. Benchmarks and test vectors pass a seeded one. */
export type RandomBytes = (length: number) => Uint8Array;

export const systemRandomBytes: RandomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

/** Uniform numbers that follow from a secret seed. It uses SHA-256, which in JavaScript is quicker than Keccak. */
export class Draws {
  readonly #seed: bigint;
  #counter = 0n;

  constructor(seedWords: readonly bigint[]) {
    this.#seed = hashWords(seedWords);
  }

  /** From 0 to `bound` - 1. A draw that is too large is thrown away, since reducing it would favour small numbers. */
  below(bound: bigint): bigint {
    const spareBits = BigInt(256 - (bound - 1n).toString(2).length);
    for (;;) {
      const draw = BigInt(sha256(packWords([this.#seed, this.#counter++]))) >> spareBits;
      if (draw < bound) return draw;
    }
  }

  /** A scalar that is not 0. */
  scalar(): bigint {
    return this.below(ORDER - 1n) + 1n;
  }

  scalars(count: number): bigint[] {
    return Array.from({ length: count }, () => this.scalar());
  }
}

/**
 * A proof's nonces. They hash the witness and the statement as well as fresh randomness, so a generator that repeats
 * itself or can be predicted still never makes two statements share a nonce, which would give the key away.
 */
export function hedgedNonces(statement: readonly bigint[], witness: readonly bigint[], random: RandomBytes): Draws {
  return new Draws([tag("nonces"), BigInt(bytesToHex(random(32))), hashWords(statement), ...witness]);
}
