import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Compiler, rspack } from "@rspack/core";

const INSTALLED_PACKAGE = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+(?=[\\/])/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/**
 * Emits `LICENSES.txt`, or `NAME.LICENSES.txt` for a named build, with the notices of every installed package
 * that the build read. Licence plugins go by the chunks' modules, and so miss copied files and our workers.
 */
export function licenceNotices(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap("licenceNotices", (compilation) => {
    const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "licenceNotices", stage }, () => {
      const notices = packagesHolding([...compilation.fileDependencies]).map(noticeOf);
      if (notices.length === 0) return;
      const text = ["This build holds work of others, under these licences.", ...notices.sort()].join(RULE);
      const file = compiler.name ? `${compiler.name}.LICENSES.txt` : "LICENSES.txt";
      compilation.emitAsset(file, new rspack.sources.RawSource(`${text}\n`));
    });
  });
}

/** The resolver also depends on the folders and manifests that it only passed through. */
function packagesHolding(paths: readonly string[]): string[] {
  const folders = paths
    .filter(
      (path) => basename(path) !== "package.json" && statSync(path, { throwIfNoEntry: false })?.isFile(),
    )
    .flatMap((file) => INSTALLED_PACKAGE.exec(realpathSync(file)) ?? []);
  return [...new Set(folders)];
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string | undefined>;
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (!license && texts.length === 0)
    throw new Error(`${folder} states no licence, so it cannot be bundled.`);
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
