import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

/**
 * Bounds the connections that have no whole request to be answered: the idle ones, and those that trickle a head
 * or a body. The oldest makes way for a new one, so holding many open shuts nobody out.
 */
export function limitIdlers(server: Server, most: number): void {
  const idlers = new Set<Socket>();

  function add(socket: Socket): void {
    idlers.delete(socket);
    if (!socket.destroyed) idlers.add(socket);
    for (const oldest of idlers) {
      if (idlers.size <= most) break;
      idlers.delete(oldest);
      oldest.destroy();
    }
  }

  server.on("connection", (socket: Socket) => add(socket.on("close", () => idlers.delete(socket))));
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    request.on("end", () => response.writableEnded || idlers.delete(socket));
    response.on("finish", () => add(socket));
  });
}
