import { createSourceEventStream, type ExecutionArgs } from "graphql";
import type { Peer } from "../http/Peer";
import { Renderer } from "./Renderer";

export interface Stream {
  peer: Peer;
  /** The client's id for the operation. */
  id: string;
  query: string;
  args: ExecutionArgs;
  subscription: AbortController;
  renderer: Renderer;
}

async function pump({ peer, id, query, args, subscription: { signal }, renderer }: Stream): Promise<void> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) throw source.errors?.[0];
  const key = Renderer.keyOf(query, args);
  const opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  for await (const payload of source) {
    const json = await renderer.render(payload, key, args);
    if (signal.aborted) return;
    const drained = peer.send(`${opening}${json}}`);
    if (drained) await drained;
  }
}

/**
 * Writes a subscription's results to the socket, as JSON that many subscribers share. graphql-ws would serialise each
 * result again for each of them, so the iterator that it is given yields nothing: it only ends, fails or is cancelled.
 */
export function streamSubscription(stream: Stream): AsyncIterableIterator<never> {
  const { subscription } = stream;
  const done = { done: true, value: undefined } as const;
  return {
    async next() {
      try {
        await pump(stream);
      } catch (error) {
        if (!subscription.signal.aborted) throw error;
      } finally {
        subscription.abort();
      }
      return done;
    },
    async return() {
      subscription.abort();
      return done;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
