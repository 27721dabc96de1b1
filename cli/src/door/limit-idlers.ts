import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { createRoom } from "./room";

/** Bounds the connections with no whole request to answer: the idle ones, and those that trickle a head or a body. */
export function limitIdlers(server: Server, most: number): void {
  const idlers = createRoom(most);
  server.on("connection", (socket: Socket) => idlers.enter(socket.on("close", () => idlers.leave(socket))));
  server.on("request", (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    request.on("end", () => response.writableEnded || idlers.leave(socket));
    response.on("finish", () => idlers.enter(socket));
  });
}
