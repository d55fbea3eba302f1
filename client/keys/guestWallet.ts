import type { Hex, LocalAccount } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { readRecord, updateRecord } from "../storage/records";
import type { Storage } from "../storage/Storage";

const KEY = "guest";

/** The wallet of a player who brought none: a key made on first use, the same for all who share the storage. */
export async function guestWallet(storage: Storage): Promise<LocalAccount> {
  type Guest = { privateKey: Hex };
  const guest =
    (await readRecord<Guest>(storage, KEY)) ??
    (await updateRecord<Guest>(storage, KEY, (current) => current ?? { privateKey: generatePrivateKey() }));
  return privateKeyToAccount(guest.privateKey);
}
