import { concat, keccak256, type Hex } from "viem";
import { deckHash, type Point } from "./point";
import { Draws } from "./randomness";
import { epochWords, type EpochId } from "./transcript";
import { tag } from "./words";

type SeatEpoch = EpochId & { readonly secret: Hex };

export interface EpochSecrets {
  readonly key: bigint;
  /** Place `j` of the shuffled deck takes place `permutation[j]` of the input. */
  readonly permutation: number[];
}

/** One word for all that a shuffle multiplies by its key: the deck, and the copies of the hands. */
export function dealHash(deck: readonly Point[], copies: readonly Point[] = []): Hex {
  return keccak256(concat([deckHash(deck), deckHash(copies)]));
}

/**
 * A seat's key and permutation for one shuffle, from its 32-byte secret and what it was handed. Either would give hands
 * away if it were used twice, so both depend on the epoch's number and, in case of a reorg, on the deck and the copies:
 * a copy under the same key would mark its card in a fork where that card is back in the market.
 */
export function deriveEpochSecrets(
  source: SeatEpoch & { readonly input: readonly Point[]; readonly copies?: readonly Point[] },
): EpochSecrets {
  const inputHash = dealHash(source.input, source.copies);
  return {
    key: deriveEpochKey({ ...source, inputHash }),
    permutation: drawPermutation(drawsFor("permutation", source, inputHash), source.input.length),
  };
}

/** The key alone, from the `dealHash` of what the seat was handed. */
export function deriveEpochKey(source: SeatEpoch & { readonly inputHash: Hex }): bigint {
  return drawsFor("key", source, source.inputHash).scalar();
}

function drawsFor(purpose: "key" | "permutation", source: SeatEpoch, inputHash: Hex): Draws {
  if (!/^0x[0-9a-f]{64}$/i.test(source.secret)) throw new RangeError("A seat's secret must be 32 bytes of hex.");
  return new Draws([tag(purpose), BigInt(source.secret), ...epochWords(source), BigInt(inputHash)]);
}

/** Each place in turn takes one of the indexes that are left, so every order is equally likely. */
function drawPermutation(draws: Draws, size: number): number[] {
  const left = Array.from({ length: size }, (_, index) => index);
  return [...left].flatMap(() => left.splice(Number(draws.below(BigInt(left.length))), 1));
}
