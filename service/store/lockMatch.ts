import { sql } from "drizzle-orm";
import type { Db } from "./Store";

/** Puts the transactions that write one match's chat or rematch in line. One-part keys never meet two-part ones. */
export async function lockMatch(tx: Db, matchId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${matchId}::bigint)`);
}
