import type { Logger } from "pino";
import { openPglite } from "./openPglite";
import { openPostgres } from "./openPostgres";
import type { Store } from "./Store";

export type StoreOptions = { logger: Logger } & (
  | {
      /** A PostgreSQL server. */
      url: string;
    }
  | {
      /** PGlite's folder, which the caller has locked. */
      directory: string;
    }
);

/** Opens the store and migrates it. A failure's message is one line for the operator. */
export function openStore(options: StoreOptions): Promise<Store> {
  return "url" in options ? openPostgres(options.url, options.logger) : openPglite(options.directory, options.logger);
}
