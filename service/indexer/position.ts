import { inArray, sql } from "drizzle-orm";
import type { Address } from "viem";
import type { Deployment } from "../store/deployments";
import { deployments } from "../store/schema";
import type { Db } from "../store/Store";

export interface Marked {
  number: number;
  mark: string;
}

/** How far the store has read the chain. */
export interface Position {
  /** Every log of every deployment up to here is stored. */
  indexedBlock: number;
  /** A deployment that was added later lags the others until it has caught up. */
  byContract: Record<Address, number>;
  /** The highest block that the store rests on. While the chain has it, nothing stored is void. */
  anchor: Marked | null;
}

export async function readPosition(db: Db, served: readonly Deployment[]): Promise<Position> {
  const rows = await db
    .select({
      address: deployments.address,
      indexedBlock: deployments.indexedBlock,
      anchor: sql<Marked | null>`(select to_jsonb(blocks) from blocks order by number desc limit 1)`,
    })
    .from(deployments)
    .where(
      inArray(
        deployments.address,
        served.map(({ address }) => address),
      ),
    );
  return {
    indexedBlock: Math.min(...rows.map(({ indexedBlock }) => indexedBlock)),
    byContract: Object.fromEntries(rows.map(({ address, indexedBlock }) => [address, indexedBlock])),
    anchor: rows[0]!.anchor,
  };
}
