import { bytesToHex, type Hex } from "viem";

export function randomHex(bytes: number): Hex {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}
