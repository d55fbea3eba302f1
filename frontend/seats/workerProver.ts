import type { Prover } from "../../client/dealing/Prover";
import { DealingError, UnreachableError } from "../../client/errors/classes";
import type { ProverReply, ProverRequest } from "./proverMessages";

/** Proves in a Web Worker, which starts loading at once. One that fails to load is started again by the next call. */
export function workerProver(): Prover {
  const pending = new Map<number, { resolve: (result: never) => void; reject: (error: Error) => void }>();
  let lastId = 0;
  let worker: Worker | null = start();

  function start(): Worker {
    const started = new Worker(new URL("./prover.worker.ts", import.meta.url));
    started.onmessage = ({ data }: MessageEvent<ProverReply>) => {
      const call = pending.get(data.id);
      pending.delete(data.id);
      if ("result" in data) call?.resolve(data.result as never);
      else call?.reject(new DealingError(data.failure.code, data.failure.message, data.failure.values));
    };
    started.onerror = () => {
      started.terminate();
      worker = null;
      const error = new UnreachableError(
        "ProverUnavailable",
        "The code that shuffles did not arrive. Check your connection.",
      );
      for (const call of pending.values()) call.reject(error);
      pending.clear();
    };
    return started;
  }

  const remote =
    (method: keyof Prover) =>
    (...args: unknown[]): Promise<never> =>
      new Promise((resolve, reject) => {
        const request: ProverRequest = { id: ++lastId, method, args };
        (worker ??= start()).postMessage(request);
        pending.set(request.id, { resolve, reject });
      });

  return {
    readCards: remote("readCards"),
    shuffle: remote("shuffle"),
    unlock: remote("unlock"),
    proveCards: remote("proveCards"),
  };
}
