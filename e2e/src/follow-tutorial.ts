import { cp, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runRspack } from "@quiniela/build-config/run-rspack";
import { execa } from "execa";
import { CHECKOUT } from "./build-remote";

/** A block of code, and the name of its file if the line before gives one. */
const BLOCK = /(?:^`(?<file>[^`\n]+)`:\n\n)?^```(?<kind>\w+)\n(?<text>.*?)^```$/gms;

/** Takes the steps of `docs/own-remote.md` in `folder`, and resolves to the `remotes.json` that it ends with. */
export async function followTutorial(folder: string): Promise<string> {
  const page = await readFile(join(CHECKOUT, "docs/own-remote.md"), "utf8");
  for (const { groups: { file, kind, text = "" } = {} } of page.matchAll(BLOCK)) {
    if (file) await writeFile(await withFolder(join(folder, file)), text);
    else if (kind === "json") return text;
    else for (const command of text.trim().split("\n")) await run(command, folder);
  }
  throw new Error("The tutorial has no remotes.json.");
}

function run(command: string, folder: string): Promise<unknown> {
  const wanted = /^npm install --save-dev (.*)/.exec(command)?.[1]?.split(" ");
  if (!wanted) return execa(command, { cwd: folder, shell: true, env: { npm_config_offline: "true" } });
  const modules = join(folder, "node_modules");
  return Promise.all(
    wanted.map((spec) => (spec.endsWith(".tgz") ? installExports(modules) : link(spec, modules))),
  );
}

/** The package, less all that a build cannot import. */
async function installExports(modules: string): Promise<void> {
  const installed = join(modules, "quiniela");
  await cp(join(CHECKOUT, "package.json"), join(installed, "package.json"));
  const output = `--output-path=${join(installed, "dist/lib")}`;
  await runRspack(CHECKOUT, [
    "build",
    "--config=tooling/rspack.libraries.config.ts",
    "--config-name=remote",
    output,
  ]);
}

/** Stands in for the registry with the checkout's own copy, which must be of the version named. */
async function link(spec: string, modules: string): Promise<void> {
  const [, name = "", wanted] = /^(.+)@(.+)$/.exec(spec) ?? [];
  const own = join(CHECKOUT, name === "react" ? "shell" : "packages/build-config", "node_modules", name);
  const { version, bin = {} } = JSON.parse(await readFile(join(own, "package.json"), "utf8")) as {
    version: string;
    bin?: Record<string, string>;
  };
  if (!`${version}.`.startsWith(`${wanted}.`))
    throw new Error(`The tutorial installs ${spec}, not ${version}.`);
  await symlink(own, await withFolder(join(modules, name)));
  for (const [command, file] of Object.entries(bin)) {
    await symlink(join(own, file), await withFolder(join(modules, ".bin", command)));
  }
}

async function withFolder(path: string): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  return path;
}
