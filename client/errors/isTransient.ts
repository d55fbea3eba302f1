import { UnreachableError } from "./classes";
import type { WhotError } from "./WhotError";

const PASSING = new Set(["RateLimited", "Unavailable"]);

/** Whether the same request may well succeed in a moment. */
export function isTransient(error: WhotError): boolean {
  return error instanceof UnreachableError || PASSING.has(error.code);
}
