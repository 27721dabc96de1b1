import { constants, existsSync } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { PACKAGE_FILES } from "../package-files";
import { Problem } from "../problem";
import { label, type Settings } from "../settings";
import { BINARY_NAME } from "./binary-name";

/** The path of the server: the operator's own, else the cached one, which is built or downloaded once. */
export async function findBinary({ pocketbase }: Settings, signal: AbortSignal): Promise<string> {
  if (pocketbase) return checkOwnBinary(pocketbase);

  const version = await pinnedVersion();
  const cache = envPaths("quiniela", { suffix: "" }).cache;
  const binary = join(cache, `pocketbase-${version}-${process.platform}-${process.arch}`, BINARY_NAME);
  if (existsSync(binary)) return binary;

  const { obtainBinary } = await import(/* webpackChunkName: "tools" */ "./obtain-binary");
  await obtainBinary(binary, version, signal);
  return binary;
}

async function pinnedVersion(): Promise<string> {
  const goMod = await readFile(join(PACKAGE_FILES.serverModule, "go.mod"), "utf8");
  const version = /github\.com\/pocketbase\/pocketbase v(\S+)/.exec(goMod)?.[1];
  if (!version) throw new Error("go.mod does not name a version of PocketBase.");
  return version;
}

async function checkOwnBinary(file: string): Promise<string> {
  const isProgram = await access(file, constants.X_OK).then(
    async () => (await stat(file)).isFile(),
    () => false,
  );
  if (isProgram) return file;
  throw new Problem(
    `${file} is not a program: point ${label("pocketbase")} at a PocketBase binary, or unset it.`,
  );
}
