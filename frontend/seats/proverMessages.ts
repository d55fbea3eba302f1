import type { Prover } from "../../client/dealing/Prover";
import type { ErrorValues } from "../../client/errors/WhotError";

export interface ProverRequest {
  id: number;
  method: keyof Prover;
  args: unknown[];
}

/** An error loses its class and its own fields on the way between threads, so it travels as plain values. */
export type ProverReply =
  { id: number; result: unknown } | { id: number; failure: { code: string; message: string; values: ErrorValues } };
