import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { SiteManifest } from "@quiniela/site";
import { DIST, PUBLIC } from "./assemble";
import { remoteEntryFiles } from "./remote-entry-files";

const FIRST_VISIT_BYTES = 170_000;
const LATER_VISIT_BYTES = 10_000;

/**
 * Prints the bytes of static files, in brotli, that a visit to the prediction form fetches in the heaviest
 * language, and fails past a budget. A later visit is charged in full for each file that it must ask for again.
 */
export function checkVisits(): void {
  const site = JSON.parse(readFileSync(join(DIST, "site.json"), "utf8")) as SiteManifest;
  const isKept = (file: string) => site.files[`/${relative(PUBLIC, file).replaceAll(sep, "/")}`]?.isImmutable;
  const files = filesOfTheForm();
  check("A first visit to the prediction form fetches", files, FIRST_VISIT_BYTES);
  check(
    "A later one fetches at most",
    files.filter((file) => !isKept(file)),
    LATER_VISIT_BYTES,
  );
}

function check(subject: string, files: readonly string[], budget: number): void {
  const bytes = files.reduce((sum, file) => sum + sentSize(file), 0);
  const figure = `${subject} ${(bytes / 1000).toFixed(1)} kB in brotli`;
  if (bytes > budget) throw new Error(`${figure}, over the budget of ${budget / 1000} kB.`);
  console.error(`${figure} (budget ${budget / 1000} kB).`);
}

function filesOfTheForm(): string[] {
  const remote = join(PUBLIC, "remotes/jornadas");
  const shellFiles = readdirSync(PUBLIC).filter((file) =>
    /^(index\.html|manifest\.json|icon(-192)?\.(svg|png)|service-worker\.js|(main|head-start)\.\w+\.(js|css)|.*-latin-600-.*)$/.test(
      file,
    ),
  );
  return [
    ...shellFiles.map((file) => join(PUBLIC, file)),
    ...["mf-manifest.json", ...remoteEntryFiles(remote)].map((file) => join(remote, file)),
    ...[PUBLIC, remote].map(heaviestTexts),
  ];
}

function heaviestTexts(folder: string): string {
  const [heaviest] = readdirSync(folder)
    .filter((file) => /^texts-(ca|es|en)\.\w+\.js$/.test(file))
    .map((file) => join(folder, file))
    .sort((a, b) => sentSize(b) - sentSize(a));
  if (!heaviest) throw new Error(`${folder} has no chunk of texts.`);
  return heaviest;
}

function sentSize(file: string): number {
  return statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size;
}
