import type { Storage } from "./Storage";

/** A storage that lasts as long as the process. */
export function memoryStorage(): Storage {
  const values = new Map<string, string>();
  return {
    get: async (key) => values.get(key),
    update: async (key, change) => void values.set(key, change(values.get(key))),
  };
}
