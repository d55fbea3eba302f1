import { GraphQLError, type GraphQLFormattedError } from "graphql";
import type { Logger } from "pino";
import { WhotError } from "../../client/errors/WhotError";
import type { Metrics } from "../Metrics";
import { reasonOf } from "../store/reasonOf";

const BUGS = [TypeError, RangeError, ReferenceError, SyntaxError];

function rootOf(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootOf(error.originalError) : error;
}

/** For a request that is turned away whole. Yoga reads this, and `spec` keeps the 200 that older clients expect. */
function httpFor({ code, values }: WhotError): object {
  if (code === "RateLimited") return { status: 429, headers: { "retry-after": String(values.retryAfterSeconds) } };
  if (code === "BodyTooLarge") return { status: 413 };
  return { status: 400, spec: true };
}

/** What a client is told of an error. Only refusals speak for themselves; anything else is for the log. */
export function presentError(error: unknown, log: Logger, metrics: Metrics): GraphQLError {
  const cause = rootOf(error);
  const { nodes, path } = error instanceof GraphQLError ? error : { nodes: undefined, path: undefined };
  if (cause instanceof GraphQLError && error instanceof GraphQLError) {
    error.extensions.code ??= cause.extensions.code ?? "BadInput";
    return error;
  }
  if (cause instanceof WhotError) {
    metrics.refusals.inc({ code: cause.code });
    const extensions = { code: cause.code, args: cause.values, ...(path ? {} : { http: httpFor(cause) }) };
    return new GraphQLError(cause.message, { nodes, path, extensions });
  }
  const isBug = BUGS.some((kind) => cause instanceof kind);
  log.error(isBug ? { err: cause, path } : { reason: reasonOf(cause), path }, "a request failed");
  const [code, message] = isBug
    ? ["InternalError", "The service met a fault of its own, and has logged it."]
    : ["Unavailable", "The service cannot reach its database or its chain. Try again in a moment."];
  metrics.refusals.inc({ code });
  return new GraphQLError(message, { nodes, path, extensions: { code, unexpected: true } });
}

/** For a socket: leaves out what is noted on an error for Yoga's HTTP replies. */
export function formatError(error: GraphQLError): GraphQLFormattedError {
  const { http, unexpected, ...extensions } = error.extensions;
  return { ...error.toJSON(), extensions };
}
