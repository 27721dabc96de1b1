// Rspack imports its loaders itself, past the TypeScript hook, so this one is plain JavaScript.
import subsetFont from "subset-font";

export const raw = true;

/**
 * Drops a font's hinting and the OpenType features that no style asks for, which halves it.
 * @param {Buffer} font
 * @returns {Promise<Buffer>}
 */
export default function fontLoader(font) {
  return subsetFont(font, "", {
    targetFormat: "woff2",
    keepAllGlyphs: true,
    noHinting: true,
    keepFeatures: ["kern", "tnum"],
  });
}
