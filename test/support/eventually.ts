import { setTimeout as sleep } from "node:timers/promises";

/** Resolves with the first truthy value of `read`, which is asked again and again. */
export async function eventually<Value>(read: () => Value, timeoutMs = 60_000): Promise<NonNullable<Awaited<Value>>> {
  const timedOut = new Error(`Still not so after ${timeoutMs} ms: ${read}`);
  const giveUpAt = performance.now() + timeoutMs;
  for (let waitMs = 2; performance.now() < giveUpAt; waitMs = Math.min(2 * waitMs, 100)) {
    const value = await read();
    if (value) return value;
    await sleep(waitMs);
  }
  throw timedOut;
}
