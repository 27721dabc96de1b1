import { buildLibraries } from "../build/build-libraries";
import { buildPart } from "../build/build-part";
import { buildProduct } from "../build/build-product";
import { PARTS } from "../build/parts";

/** Builds the whole package. Given the names of parts, it builds only those, each into its own `dist`. */
export async function run(names: readonly string[]): Promise<void> {
  if (names.length === 0) {
    await buildProduct();
    await buildLibraries();
  }
  for (const name of names) {
    const part = PARTS.find((candidate) => candidate.name === name);
    if (!part)
      throw new Error(
        `There is no part named ${name}: choose from ${PARTS.map((known) => known.name).join(", ")}.`,
      );
    await buildPart(part);
  }
}
