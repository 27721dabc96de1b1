import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PUBLIC } from "./assemble";
import { remoteEntryFiles } from "./remote-entry-files";

const BUDGET_BYTES = 170_000;

/**
 * Prints the bytes of static files, in brotli, that a first visit to the prediction form fetches in
 * the heaviest language, and fails past the budget.
 */
export function checkFirstVisit(): void {
  const remote = join(PUBLIC, "remotes/jornadas");
  const shellFiles = readdirSync(PUBLIC).filter((file) =>
    /^(index\.html|manifest\.json|icon(-192)?\.(svg|png)|service-worker\.js|main\.\w+\.(js|css)|.*-latin-600-.*)$/.test(
      file,
    ),
  );
  const always = [
    ...shellFiles.map((file) => join(PUBLIC, file)),
    ...["mf-manifest.json", ...remoteEntryFiles(remote)].map((file) => join(remote, file)),
  ];
  const bytes =
    always.map(sentSize).reduce((sum, size) => sum + size) + heaviestTexts(PUBLIC) + heaviestTexts(remote);

  const figure = `A first visit to the prediction form fetches ${(bytes / 1000).toFixed(1)} kB in brotli`;
  if (bytes > BUDGET_BYTES) throw new Error(`${figure}, over the budget of ${BUDGET_BYTES / 1000} kB.`);
  console.log(`${figure} (budget ${BUDGET_BYTES / 1000} kB).`);
}

function heaviestTexts(folder: string): number {
  const texts = readdirSync(folder).filter((file) => /^texts-(ca|es|en)\.\w+\.js$/.test(file));
  if (texts.length === 0) throw new Error(`${folder} has no chunk of texts.`);
  return Math.max(...texts.map((file) => sentSize(join(folder, file))));
}

function sentSize(file: string): number {
  return statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size;
}
