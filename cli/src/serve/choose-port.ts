import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { causeOf, Problem } from "../problem";
import { type Address, label } from "../settings";

/** Checks that the server will be able to listen, and turns port 0 into one that the system assigns. */
export async function choosePort({ host, port }: Address): Promise<number> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host.replace(/^\[|\]$/g, ""));
  try {
    await once(probe, "listening");
  } catch (error) {
    const cause = causeOf(error);
    throw new Problem(
      cause === "EADDRINUSE"
        ? `Port ${port} is in use: stop what is using it, or choose another with ${label("http")}.`
        : `Cannot listen on ${host}:${port} (${cause}): choose another address with ${label("http")}.`,
    );
  }
  const chosen = (probe.address() as AddressInfo).port;
  await once(probe.close(), "close");
  return chosen;
}
