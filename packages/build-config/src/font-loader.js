// Rspack imports its loaders itself, past the TypeScript hook, so this one is plain JavaScript.
import subsetFont from "subset-font";

export const raw = true;

/** Digits, Latin letters and the punctuation of names and scores. Rarer signs take the system's face. */
const KEPT = /[\da-zA-Z !'()+,./:?\u00a0¡¿«»·ºª–’−\u00c0-\u02ba\u1e00-\u1e9f-]/;
const CHARACTERS = Array.from({ length: 0x2300 }, (_, code) => String.fromCharCode(code)).filter(
  (character) => KEPT.test(character),
);

/**
 * Cuts a font down to what titles and scores need, with no hinting or kerning, which leaves about a third of it.
 * @param {Buffer} font
 * @returns {Promise<Buffer>}
 */
export default function fontLoader(font) {
  return subsetFont(font, CHARACTERS.join(""), {
    targetFormat: "woff2",
    noHinting: true,
    keepFeatures: ["tnum"],
  });
}
