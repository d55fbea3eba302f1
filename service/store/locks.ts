import { sql } from "drizzle-orm";
import type { Db } from "./Store";

/** The first half of every advisory lock's key: "whot" in ASCII. */
export const LOCK_SPACE = 0x77686f74;

/** Replicas of different releases share these, so a number never changes its meaning. */
export const LOCKS = { leader: 1, migration: 2, chain: 3, nonces: 4, budget: 5, bots: 6 } as const;

/** Waits for the lock, and holds it to the end of the transaction. */
export async function lock(tx: Db, name: keyof typeof LOCKS): Promise<void> {
  await tx.execute(sql.raw(`select pg_advisory_xact_lock(${LOCK_SPACE}, ${LOCKS[name]})`));
}
