import type { Hex } from "viem";
import { DealingError } from "../errors/classes";
import { pointHash } from "../proofs/point";
import { updateRecord } from "../storage/records";
import type { Storage } from "../storage/Storage";
import { found, type Deal } from "./Deal";

/** What one key has unlocked: in which final deck, and each position's owner (null for the opening card). */
interface Ledger {
  deckHash: Hex;
  owners: Record<number, number | null>;
}

/**
 * Writes down an unlock before it is made, and returns the cards that agree with all that this key unlocked before.
 * Only a reorg can make one disagree: taking the layer off then could open a card that is, or was, the seat's own.
 */
export async function enterInLedger(
  storage: Storage,
  { keys, deckHash }: Deal,
  seat: number,
  cards: Deal["sealed"],
): Promise<Deal["sealed"]> {
  const name = `unlocks.${pointHash(found(keys[seat]).point).slice(2, 42)}`;
  const ledger = await updateRecord<Ledger>(storage, name, (current = { deckHash, owners: {} }) => {
    if (current.deckHash !== deckHash) return current;
    const owners = Object.fromEntries(cards.map(({ position, owner }) => [position, owner]));
    return { deckHash, owners: { ...owners, ...current.owners } };
  });
  const agreeing = cards.filter(
    ({ position, owner }) => ledger.deckHash === deckHash && ledger.owners[position] === owner,
  );
  if (agreeing.length) return agreeing;
  throw new DealingError(
    "UnlockConflict",
    "The chain has dealt again cards that this seat already unlocked. Unlocking them could show its hand, so it will not.",
  );
}
