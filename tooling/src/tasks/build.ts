import { assemble } from "../build/assemble";
import { buildPart } from "../build/build-part";
import { checkFirstVisit } from "../build/first-visit";
import { PARTS } from "../build/parts";

/** Builds what changed. Given the names of parts, it builds only those, each into its own `dist`. */
export async function run(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !PARTS.some((part) => part.name === name));
  if (unknown)
    throw new Error(
      `There is no part named ${unknown}: choose from ${PARTS.map(({ name }) => name).join(", ")}.`,
    );

  for (const part of PARTS) {
    if (names.length === 0 || names.includes(part.name)) await buildPart(part);
  }
  if (names.length > 0) return;
  assemble();
  checkFirstVisit();
}
