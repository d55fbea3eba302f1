import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "pg";

const BEAT_MS = 500;
const ANSWER_MS = 4_000;

/** Longer than `ANSWER_MS`, so that a leader that is cut off steps down before the server frees its lock. */
const SERVER_PATIENCE = "8s";

export interface SessionHooks {
  /** Runs on every new connection. */
  onOpen?(client: Client): Promise<void>;
  /** Runs twice a second. It must ask the server something, which is how a dead connection is found. */
  onBeat(client: Client): Promise<unknown>;
  onLost(error: unknown): void;
}

/** Keeps one connection of its own open, for what a pool cannot hold: a lock or a LISTEN. Returns what ends it. */
export function keepSession(url: string, { onOpen, onBeat, onLost }: SessionHooks): () => Promise<void> {
  const stop = new AbortController();
  const rest = () => sleep(BEAT_MS, undefined, { signal: stop.signal }).catch(() => undefined);

  async function run(): Promise<void> {
    while (!stop.signal.aborted) {
      const client = new Client({
        connectionString: url,
        connectionTimeoutMillis: ANSWER_MS,
        query_timeout: ANSWER_MS,
      });
      // The next beat fails too, and is what reports it.
      client.on("error", () => undefined);
      try {
        await client.connect();
        await client.query(`set idle_session_timeout = '${SERVER_PATIENCE}'`);
        await onOpen?.(client);
        while (!stop.signal.aborted) {
          await onBeat(client);
          await rest();
        }
      } catch (error) {
        if (!stop.signal.aborted) onLost(error);
      }
      hangUp(client);
      await rest();
    }
  }

  const running = run();
  return async () => {
    stop.abort();
    await running;
  };
}

/** Says goodbye without waiting for an answer, which a dead connection would never give. */
function hangUp(client: Client): void {
  void client.end().catch(() => undefined);
  setTimeout(() => client.connection.stream.destroy(), BEAT_MS).unref();
}
