import { keccak256, type Hex } from "viem";

const WORD_BYTES = 32;

/** 32-byte big-endian words laid end to end, as Solidity's `abi.encode` of them. */
export function packWords(words: readonly bigint[]): Uint8Array {
  const bytes = new Uint8Array(words.length * WORD_BYTES);
  const view = new DataView(bytes.buffer);
  words.forEach((word, index) => {
    if (word >> 256n !== 0n) throw new RangeError("A value to be hashed does not fit an unsigned 32-byte word.");
    const offset = index * WORD_BYTES;
    view.setBigUint64(offset, word >> 192n);
    view.setBigUint64(offset + 8, word >> 128n);
    view.setBigUint64(offset + 16, word >> 64n);
    view.setBigUint64(offset + 24, word);
  });
  return bytes;
}

export function hashWords(words: readonly bigint[]): bigint {
  return BigInt(keccak256(packWords(words)));
}

/** The word that keeps one use of the hash apart from all others. */
export function tag(purpose: string): bigint {
  return BigInt(keccak256(new TextEncoder().encode(`whot-on-chain/v1/${purpose}`)));
}

export function wordToHex(word: bigint): Hex {
  return `0x${word.toString(16).padStart(2 * WORD_BYTES, "0")}`;
}
