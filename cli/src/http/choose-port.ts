import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";
import { causeOf, Problem } from "../problem";
import { type Address, label } from "../settings";

/** Connections that wait to be accepted. One that finds no room tries again only a second later. */
const BACKLOG = 4096;

/** Checks that a server will be able to listen, and turns port 0 into one that the system assigns. */
export async function choosePort(address: Address): Promise<number> {
  const probe = createServer((socket) => socket.destroy());
  const port = await listen(probe, address);
  await once(probe.close(), "close");
  return port;
}

export function isTaken(address: Address): Promise<boolean> {
  return choosePort(address).then(
    () => false,
    () => true,
  );
}

/** Resolves to the port. */
export async function listen(
  server: Server,
  { host, port }: Address,
  setting: "http" | "dashboard" = "http",
): Promise<number> {
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, ""), BACKLOG), "listening");
  } catch (error) {
    const cause = causeOf(error);
    throw new Problem(
      cause === "EADDRINUSE"
        ? `Port ${port} is in use: stop what is using it, or choose another with ${label(setting)}.`
        : `Cannot listen on ${host}:${port} (${cause}): choose another address with ${label(setting)}.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
