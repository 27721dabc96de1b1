import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { causeOf, Problem } from "../problem";
import { label } from "../settings";

/** A way to get the server. */
export interface Source {
  readonly announcement: string;
  write(file: string): Promise<void>;
}

const OWN_BINARY = `point ${label("pocketbase")} at a PocketBase binary`;

/**
 * Puts at `binary` what the first source that works gives. The file appears whole or not at all, so
 * starts that overlap or are interrupted cannot spoil it.
 */
export async function fillCache(
  binary: string,
  sources: readonly Source[],
  signal: AbortSignal,
): Promise<void> {
  const scratch = await makeScratchFolder(dirname(binary));
  const file = join(scratch, basename(binary));
  const causes: string[] = [];
  try {
    for (const source of sources) {
      console.error(source.announcement);
      try {
        await source.write(file);
        return await rename(file, binary);
      } catch (error) {
        signal.throwIfAborted();
        causes.push(causeOf(error));
      }
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  throw new Problem(
    `Could not get the server (${causes.join("; ")}): check the network, install Go, or ${OWN_BINARY}.`,
  );
}

async function makeScratchFolder(cache: string): Promise<string> {
  try {
    await mkdir(cache, { recursive: true });
    return await mkdtemp(join(cache, "partial-"));
  } catch (error) {
    throw new Problem(`Cannot write to ${cache} (${causeOf(error)}): make it writable, or ${OWN_BINARY}.`);
  }
}
