import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Stands between a service and a server on loopback, for a test to break. `url` is the server's, through the proxy. */
export async function startProxy(serverUrl) {
  const url = new URL(serverUrl);
  let serverPort = Number(url.port);
  const sockets = new Set();
  let broken = false;
  const server = createServer((near) => {
    if (broken) return near.destroy();
    const far = connect(serverPort, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.setNoDelay().pipe(to);
      from.on("error", () => undefined).on("close", () => sockets.delete(from) && !from.silenced && to.destroy());
    }
  });
  url.port = String(await listen(server));
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: url.href,
    /** Closes every connection, and refuses new ones until `mend`. */
    cut() {
      broken = true;
      dropAll();
    },
    /** Sends new connections to another server. */
    moveTo: (otherUrl) => void (serverPort = Number(new URL(otherUrl).port)),
    mend: () => void (broken = false),
    /** The present connections stay open and carry nothing more, as when a router forgets them. New ones work. */
    silence: () => sockets.forEach((socket) => Object.assign(socket.unpipe().resume(), { silenced: true })),
    async stop() {
      dropAll();
      await new Promise((closed) => server.close(closed));
    },
  };
}

/** An HTTP JSON-RPC proxy. Its `intercept` may answer a call in the node's place, with `{ result }` or `{ error }`. */
export async function startRpcProxy(nodeUrl) {
  const forward = async (call) => {
    const headers = { "content-type": "application/json" };
    return (await fetch(nodeUrl, { method: "POST", headers, body: JSON.stringify(call) })).json();
  };
  const server = createHttpServer(async (request, response) => {
    try {
      const call = JSON.parse(await text(request));
      const answer = (await proxy.intercept?.(call, () => forward(call))) ?? (await forward(call));
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ jsonrpc: "2.0", id: call.id, ...answer }));
    } catch {
      response.destroy();
    }
  });
  const proxy = {
    url: `http://127.0.0.1:${await listen(server)}`,
    intercept: undefined,
    async stop() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
  return proxy;
}
