import { keccak256, type Address, type Hash, type Hex } from "viem";
import type { Fees } from "./Purse";
import type { SenderOptions } from "./SenderOptions";

export interface Unsigned {
  to: Address;
  data?: Hex;
  gas: bigint;
}

export interface Signed {
  nonce: number;
  raw: Hex;
  hash: Hash;
}

/** More than a transfer needs, since some rollups count their data costs as gas. */
const FILLER_GAS = 100_000n;

/** A transaction that does nothing but use its nonce. */
export function filler({ account }: SenderOptions): Unsigned {
  return { to: account.address, gas: FILLER_GAS };
}

export async function sign(options: SenderOptions, unsigned: Unsigned, nonce: number, fees: Fees): Promise<Signed> {
  const { account, chainId } = options;
  const raw = await account.signTransaction({ ...unsigned, ...fees, chainId, nonce });
  return { nonce, raw, hash: keccak256(raw) };
}
