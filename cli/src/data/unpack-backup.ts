import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { openPromise } from "yauzl";
import { causeOf, Problem } from "../problem";
import type { Settings } from "../settings";
import { askData, DataProblem } from "./ask-data";
import { hasPool } from "./has-pool";

/** The first migration of every pool. */
const BIRTHMARK = "1798000000_pool.js";

/** Unpacks a backup as the pool of `settings.data`, a scratch folder, and checks that this version can run it. */
export async function unpackBackup(archive: string, settings: Settings, signal: AbortSignal): Promise<void> {
  const refuse = (why: string) => new Problem(`${archive} ${why}. Nothing was changed.`);
  const damaged = refuse("is damaged, or is not a zip archive");
  await unzip(archive, join(settings.data, "pb_data"), signal).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? refuse(`could not be unpacked (${causeOf(error)})`) : damaged;
  });
  if (!hasPool(settings.data)) throw refuse("is not a backup of a Quiniela pool");

  const inspecting = askData<{ isWhole: boolean; isNewer: boolean; migrations: string[] }>(
    settings,
    ["inspect"],
    signal,
  );
  const { isWhole, isNewer, migrations } = await inspecting.catch((error: unknown) => {
    throw error instanceof DataProblem ? damaged : error;
  });
  if (!isWhole) throw damaged;
  if (!migrations.includes(BIRTHMARK)) throw refuse("is not a backup of a Quiniela pool");
  if (isNewer) throw refuse("is from a newer version of Quiniela: upgrade first");
}

/** yauzl refuses a path that leaves the folder, but leaves the checksums to its caller. */
async function unzip(archive: string, folder: string, signal: AbortSignal): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const zip = await openPromise(archive);
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith("/") || entry.fileName.startsWith("backups/")) continue;
    const file = join(folder, entry.fileName);
    await mkdir(dirname(file), { recursive: true });
    let checksum = 0;
    await pipeline(
      await zip.openReadStreamPromise(entry),
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
      },
      createWriteStream(file, { flush: true }),
      { signal },
    );
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} does not match its checksum.`);
  }
}
