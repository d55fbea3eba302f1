import type { PublicClient } from "viem";
import { accountOf, type Wallet } from "../keys/Wallet";

/** About what a shuffle, the costliest operation, must be able to pay for. */
const ENOUGH_GAS = 2_500_000n;

/** The first of `wallets` with enough ether to send for itself; undefined too when the chain does not answer. */
export async function findPayer(chain: PublicClient, wallets: readonly Wallet[]): Promise<Wallet | undefined> {
  try {
    const [gasPrice, ...balances] = await Promise.all([
      chain.getGasPrice(),
      ...wallets.map((wallet) => chain.getBalance({ address: accountOf(wallet).address })),
    ]);
    return wallets.find((_, index) => balances[index]! > ENOUGH_GAS * gasPrice);
  } catch {
    return undefined;
  }
}
