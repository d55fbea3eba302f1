import type { IncomingMessage, ServerResponse } from "node:http";
import type { Peer } from "./Peer";
import type { Sockets } from "./Sockets";
import type { Visitor } from "./visitor";

/** A path that is served over both HTTP and WebSocket. */
export interface Endpoint {
  sockets: Sockets;
  request(request: IncomingMessage, response: ServerResponse, visitor: Visitor, url: URL): Promise<void>;
  connect(peer: Peer, visitor: Visitor, url: URL): void;
}
