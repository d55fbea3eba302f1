import { CombinedGraphQLErrors, ServerError, ServerParseError } from "@apollo/client/errors";
import { TimeoutError } from "rxjs";
import { WhotError } from "../../client/errors/WhotError";

const UNREACHABLE = "The server does not answer. Check your connection, then try again.";
const INCOMPLETE = "Part of the app did not arrive. Check your connection, then reload the page.";

/** A sentence for the player, whatever went wrong. */
export function explain(error: unknown): string {
  if (error instanceof WhotError) return error.message;
  if (CombinedGraphQLErrors.is(error)) return error.errors[0]?.message ?? error.message;
  if (ServerError.is(error) && error.statusCode === 429) return "Too many requests. Wait a moment, then try again.";
  if (ServerError.is(error) || ServerParseError.is(error) || error instanceof TimeoutError) return UNREACHABLE;
  // Each browser words a failed import, and a failed fetch, in its own way.
  if (error instanceof Error && /imported module|module script|preload CSS/i.test(error.message)) return INCOMPLETE;
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message)) return UNREACHABLE;
  return error instanceof Error ? error.message : "Something went wrong. Try again.";
}
