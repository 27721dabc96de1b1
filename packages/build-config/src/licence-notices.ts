import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Compiler, rspack } from "@rspack/core";
import { noticesText } from "./notices-text";

const INSTALLED_PACKAGE = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+(?=[\\/])/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
  readonly repository?: string | { readonly url: string };
}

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
      const file = compiler.name ? `${compiler.name}.LICENSES.txt` : "LICENSES.txt";
      compilation.emitAsset(file, new rspack.sources.RawSource(noticesText(notices)));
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
  const { name, version, license, author, repository } = JSON.parse(read("package.json")) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (!license && texts.length === 0)
    throw new Error(`${folder} states no licence, so it cannot be bundled.`);
  // Some packages ship no text that names their author, and the MPL asks to say where the source is.
  const heading = [
    `${name} ${version}${license ? ` (${license})` : ""}`,
    author && `By ${typeof author === "string" ? author : author.name}`,
    repository && `Source: ${typeof repository === "string" ? repository : repository.url}`,
  ];
  return [heading.filter(Boolean).join("\n"), ...texts].join("\n\n");
}
