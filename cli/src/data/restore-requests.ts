import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Problem } from "../problem";
import { hasPool } from "./has-pool";

// `restore` unpacks a backup, then names its folder to the running `serve`, over the socket that locks the data.
// Any local user can reach that socket, but only one who can write to the data knows such a folder's name.

export const SCRATCH_PREFIX = ".restoring-";

const UNPACKED = /^\.restoring-\w+\/[\da-f]{32}$/;

interface Answer {
  readonly kept?: string;
  readonly problem?: string;
}

export interface RestoreRequest {
  readonly unpacked: string;
  readonly answer: (answer: Answer) => void;
}

/** Hands over each good request that arrives on a connection, and hangs up on anything else. */
export function takeRestoreRequests(
  data: string,
  take: (request: RestoreRequest) => void,
): (socket: Socket) => void {
  return (socket) => {
    socket.unref().on("error", () => socket.destroy());
    socket.once("data", (message) => {
      const name = String(message);
      if (!UNPACKED.test(name) || !hasPool(join(data, name))) return void socket.destroy();
      take({ unpacked: join(data, name), answer: (answer) => socket.end(JSON.stringify(answer)) });
    });
  };
}

/** Resolves, once the pool runs again on the unpacked data, to where the replaced data is kept. */
export async function requestRestore(lock: string, name: string): Promise<string | undefined> {
  const socket = connect(lock);
  const reply = await once(socket, "connect")
    .then(() => {
      socket.write(name);
      return text(socket);
    })
    .catch(() => "");
  if (reply === "") {
    throw new Problem(
      "The command that is using this data did not answer: see what it printed, then try again.",
    );
  }
  const { kept, problem } = JSON.parse(reply) as Answer;
  if (problem) throw new Problem(problem);
  return kept;
}
