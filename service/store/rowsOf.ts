import type { SQL } from "drizzle-orm";
import type { Db } from "./Store";

/** Runs a statement that the query builder cannot write. Both drivers give `rows`, though their types do not say so. */
export async function rowsOf(db: Db, statement: SQL): Promise<unknown[]> {
  return ((await db.execute(statement)) as { rows: unknown[] }).rows;
}
