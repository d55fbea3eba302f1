import { StorageError } from "../errors/classes";
import type { Storage } from "./Storage";

const VERSION = 1;

export async function readRecord<Value>(storage: Storage, key: string): Promise<Value | undefined> {
  return parse<Value>(key, await storage.get(key));
}

/** Resolves to what is now stored. A record that this release cannot read is never overwritten. */
export async function updateRecord<Value extends object>(
  storage: Storage,
  key: string,
  change: (current: Value | undefined) => Value,
): Promise<Value> {
  let next: Value | undefined;
  await storage.update(key, (text) => {
    next = change(parse<Value>(key, text));
    return JSON.stringify({ version: VERSION, ...next });
  });
  return next!;
}

function parse<Value>(key: string, text: string | undefined): Value | undefined {
  if (text === undefined) return undefined;
  let record: { version?: unknown };
  try {
    record = Object(JSON.parse(text));
  } catch {
    // The parser's message quotes the text, which holds keys.
    record = {};
  }
  const { version, ...value } = record;
  if (version === VERSION) return value as Value;
  if (typeof version === "number" && version > VERSION) {
    throw new StorageError("StorageTooNew", `A newer release stored "${key}". Upgrade to go on.`, { key, version });
  }
  throw new StorageError("StorageDamaged", `The stored record "${key}" is damaged. Restore it from a backup.`, { key });
}
