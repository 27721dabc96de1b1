import type { Size } from "./jpeg-size";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Around a chunk's data: its length, its kind and its checksum. */
const WRAPPING = 12;
/** Far more than any encoder cuts an icon into, and few enough to walk at once. */
const MOST_CHUNKS = 1000;
/** A header, some data and an end, with no second header or end, and no animation. */
const LAYOUT = /^IHDR(?: (?!IHDR|IEND|acTL)[A-Za-z]{4})+ IEND$/;

/** The pixels of a file that is a still PNG from its first byte to its last. Anything else has none. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  const fourAt = (at: number) => [0, 1, 2, 3].map((offset) => bytes[at + offset] ?? 0);
  const numberAt = (at: number) => fourAt(at).reduce((sum, byte) => sum * 256 + byte);
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) return undefined;

  const kinds: string[] = [];
  let at = SIGNATURE.length;
  for (; at < bytes.length && kinds.length < MOST_CHUNKS; at += WRAPPING + numberAt(at)) {
    kinds.push(String.fromCharCode(...fourAt(at + 4)));
  }
  const isWhole = at === bytes.length && LAYOUT.test(kinds.join(" ")) && kinds.includes("IDAT");
  return isWhole ? { width: numberAt(16), height: numberAt(20) } : undefined;
}
