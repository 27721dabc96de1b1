import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { BINARY_NAME } from "./binary-name";

/** Where the makers' name for a system or a processor is not Node's. */
const MAKERS_NAMES: Readonly<Record<string, string>> = {
  win32: "windows",
  x64: "amd64",
  arm: "armv7",
  ppc64: "ppc64le",
};

export function archiveName(version: string, platform: string, arch: string): string {
  return `pocketbase_${version}_${MAKERS_NAMES[platform] ?? platform}_${MAKERS_NAMES[arch] ?? arch}.zip`;
}

interface Download {
  /** The address below which each release has a folder. */
  readonly releases: string;
  readonly version: string;
  readonly file: string;
  readonly signal: AbortSignal;
}

/** Writes this platform's binary to `file`, if its archive matches the release's checksums. */
export async function downloadRelease({ releases, version, file, signal }: Download): Promise<void> {
  async function get(name: string): Promise<Buffer> {
    const response = await fetch(`${releases}/v${version}/${name}`, { signal });
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  }

  const name = archiveName(version, process.platform, process.arch);
  const checksums = (await get("checksums.txt")).toString().split("\n");
  const checksum = checksums.map((line) => line.split(/\s+/)).find(([, listed]) => listed === name)?.[0];
  if (!checksum) throw new Error(`the release has no ${name}`);

  const archive = await get(name);
  if (createHash("sha256").update(archive).digest("hex") !== checksum) {
    throw new Error(`${name} does not match its checksum`);
  }
  const binary = unzipSync(archive)[BINARY_NAME];
  if (!binary) throw new Error(`${name} holds no ${BINARY_NAME}`);
  await writeFile(file, binary, { mode: 0o755 });
}
