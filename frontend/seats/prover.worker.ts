import { localProver } from "../../client/dealing/localProver";
import { WhotError } from "../../client/errors/WhotError";
import { loadCurve } from "../../client/proofs/curve";
import type { ProverReply, ProverRequest } from "./proverMessages";

const prover = localProver();
// Compiled while the table fills. A failure shows with the first proof.
loadCurve().catch(() => undefined);

async function work({ id, method, args }: ProverRequest): Promise<ProverReply> {
  try {
    return { id, result: await Reflect.apply(prover[method], prover, args) };
  } catch (error) {
    const { code, message, values } =
      error instanceof WhotError
        ? error
        : new WhotError("ProverFailed", `This browser could not make a proof: ${error}`);
    return { id, failure: { code, message, values } };
  }
}

addEventListener(
  "message",
  (event: MessageEvent<ProverRequest>) => void work(event.data).then((reply) => postMessage(reply)),
);
