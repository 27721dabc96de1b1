import { posix } from "node:path";

/** By importer and then by what it imports, each a file or a folder: one import that makes it so. */
type Graph = Map<string, Map<string, string>>;

/** They may reach for anything, since nothing of the product imports them. */
const isTestOrStory = (file: string) => /\.(test|spec|stories)\.tsx?$/.test(file);
/** Texts lie beside their feature, and the app's own `locales` gathers them for every feature to use. */
const isTexts = (file: string) => file.includes("/locales/");

/**
 * One line for each circle among the files and folders that share a folder. It takes the specifiers of each file.
 * Imports of types and lazy imports count too: they tie the code together as much for a reader.
 */
export function circleViolations(imports: ReadonlyMap<string, readonly string[]>): string[] {
  const graph: Graph = new Map();
  for (const [file, specifiers] of imports) {
    if (isTestOrStory(file) || isTexts(file)) continue;
    for (const specifier of specifiers.filter((text) => text.startsWith("."))) {
      const path = posix.join(posix.dirname(file), specifier);
      const target = ["", ".ts", ".tsx", "/index.ts"]
        .map((end) => path + end)
        .find((one) => imports.has(one));
      if (!target) continue;
      const [from, to] = siblingsHolding(file, target);
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file} imports ${specifier}`));
    }
  }
  return circlesIn(graph).map(
    (circle) => `${circle.join(", and ")}: imports run one way, so move what both need below them.`,
  );
}

/** Each path, cut just after the place where the two part. */
function siblingsHolding(one: string, other: string): [string, string] {
  const [ones, others] = [one.split("/"), other.split("/")];
  const depth = ones.findIndex((name, index) => name !== others[index]) + 1;
  return [ones.slice(0, depth).join("/"), others.slice(0, depth).join("/")];
}

/** Each circle as its imports, in order. */
function circlesIn(graph: Graph): string[][] {
  const circles: string[][] = [];
  const visited = new Set<string>();
  function visit(from: string, trail: readonly { from: string; by: string }[]): void {
    const start = trail.findIndex((step) => step.from === from);
    if (start >= 0) circles.push(trail.slice(start).map(({ by }) => by));
    if (visited.has(from)) return;
    visited.add(from);
    for (const [to, by] of graph.get(from) ?? []) visit(to, [...trail, { from, by }]);
  }
  for (const from of graph.keys()) visit(from, []);
  return circles;
}
