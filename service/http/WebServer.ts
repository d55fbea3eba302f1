import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Logger } from "pino";
import { listen } from "./listen";
import { respond } from "./respond";
import { routeRequest, routeUpgrade, type Site } from "./route";

/** How long a shutdown waits for requests under way, such as a relayed move. */
const DRAIN_MS = 5_000;

/** The listening port. It answers 503 until it is given a site. */
export class WebServer {
  readonly #server: Server;
  #site: Site | undefined;

  constructor(log: Logger) {
    // Longer than the minute for which proxies keep an idle connection, so that they close it first.
    this.#server = createServer({ requestTimeout: 30_000, keepAliveTimeout: 65_000 }, (request, response) => {
      routeRequest(this.#site, request, response).catch((error) => {
        if (request.socket.destroyed) return;
        log.error({ err: error }, "a request failed");
        if (response.headersSent) response.destroy();
        else respond(response, 500, "The service met a fault of its own, and has logged it.\n");
      });
    });
    this.#server.on("upgrade", (request: IncomingMessage, stream: Socket, head: Buffer) => {
      if (request.headers.upgrade?.toLowerCase() === "websocket") routeUpgrade(this.#site, request, stream, head);
      else this.#declineUpgrade(request, stream, head);
    });
  }

  /** Java's HTTP client and `curl --http2` offer HTTP/2 this way, and Node would leave their request unanswered. */
  #declineUpgrade({ method, url, httpVersion, headers }: IncomingMessage, stream: Socket, head: Buffer): void {
    const kept = Object.entries(headers).filter(([name]) => name !== "upgrade");
    const lines = [`${method} ${url} HTTP/${httpVersion}`, ...kept.map(([name, value]) => `${name}: ${value}`)];
    stream.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
    this.#server.emit("connection", stream);
  }

  listen(host: string, port: number): Promise<number> {
    return listen(this.#server, host, port);
  }

  serve(site: Site): void {
    this.#site = site;
  }

  async close(): Promise<void> {
    const endpoints = [...(this.#site?.endpoints.values() ?? [])];
    this.#site = undefined;
    if (!this.#server.listening) return;
    const closed = new Promise((resolve) => this.#server.close(resolve));
    // A connection goes idle when its reply is out, and would then be kept alive.
    const sweep = setInterval(() => this.#server.closeIdleConnections(), 25);
    const impatience = setTimeout(() => this.#server.closeAllConnections(), DRAIN_MS);
    await Promise.all([closed, ...endpoints.map(({ sockets }) => sockets.close())]);
    clearInterval(sweep);
    clearTimeout(impatience);
  }
}
