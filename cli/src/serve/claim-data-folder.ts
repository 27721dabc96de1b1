import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants, existsSync } from "node:fs";
import { access, mkdir, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, Problem } from "../problem";
import { label } from "../settings";

export async function createDataFolder(folder: string): Promise<void> {
  try {
    await mkdir(join(folder, "pb_data"), { recursive: true, mode: 0o700 });
    await access(join(folder, "pb_data"), constants.W_OK);
  } catch (error) {
    throw new Problem(
      `Cannot write to ${folder} (${causeOf(error)}): make it a writable folder, or choose another with ${label("data")}.`,
    );
  }
}

/**
 * Creates the data folder and keeps other commands out of it for as long as this one lives. The lock is
 * a local socket rather than a file with a process id, which a crash or a power cut would leave behind.
 */
export async function claimDataFolder(folder: string, onConnection: (socket: Socket) => void): Promise<void> {
  await createDataFolder(folder);
  if (await tryToClaim(folder, onConnection)) return;
  throw new Problem(
    `Quiniela is already running on ${folder}: stop it first, or choose another folder with ${label("data")}.`,
  );
}

/** Resolves to false if another command has the folder. */
export async function tryToClaim(
  folder: string,
  onConnection = (socket: Socket): void => void socket.destroy(),
): Promise<boolean> {
  const lock = await lockAddress(folder);
  if (process.platform === "darwin" && existsSync(lock) && !(await answers(lock))) await rm(lock);
  try {
    await once(createServer(onConnection).listen(lock).unref(), "listening");
    return true;
  } catch (error) {
    if (causeOf(error) === "EADDRINUSE") return false;
    throw error;
  }
}

/** Linux and Windows have sockets that vanish with their process. macOS needs a file. */
export async function lockAddress(folder: string): Promise<string> {
  const hash = createHash("sha256").update(await realpath(folder));
  const name = `quiniela-${hash.digest("hex").slice(0, 24)}`;
  if (process.platform === "darwin") return join(tmpdir(), name);
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`;
}

function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
