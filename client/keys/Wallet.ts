import type { Account, Chain, Hex, LocalAccount, Transport, TypedDataDefinition, WalletClient } from "viem";

/** A key that the program holds (`privateKeyToAccount`), or a viem wallet client that asks its owner. */
export type Wallet = LocalAccount | WalletClient<Transport, Chain | undefined, Account>;

function isLocal(wallet: Wallet): wallet is LocalAccount {
  return wallet.type === "local";
}

export function accountOf(wallet: Wallet): Account {
  return isLocal(wallet) ? wallet : wallet.account;
}

export function signTyped(wallet: Wallet, data: TypedDataDefinition): Promise<Hex> {
  return isLocal(wallet) ? wallet.signTypedData(data) : wallet.signTypedData({ ...data, account: wallet.account });
}
