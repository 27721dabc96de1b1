const MARK = 0xff;
const START = 0xd8;
const END = 0xd9;
const SCAN = 0xda;
/** Baseline, extended and progressive: the kinds that every browser draws. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman tables, quantisation tables, a restart interval and a comment. */
const TABLES = [0xc4, 0xdb, 0xdd, 0xfe];

const isMetadata = (kind: number) => kind >= 0xe0 && kind <= 0xef;
/** Within a scan, these follow a mark that does not end it. */
const isWithinScan = (kind = 0) => kind === 0 || (kind >= 0xd0 && kind <= 0xd7);

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The pixels of a file that is a JPEG from its first byte to its last, with one frame. Anything else has none. */
export function jpegSize(bytes: Uint8Array): Size | undefined {
  const wordAt = (at: number) => (bytes[at] ?? 0) * 256 + (bytes[at + 1] ?? 0);
  if (bytes[0] !== MARK || bytes[1] !== START) return undefined;

  let frame: Size | undefined;
  let scanned: Size | undefined;
  for (let at = 2; bytes[at] === MARK; ) {
    const kind = bytes[at + 1] ?? 0;
    if (kind === END) return at + 2 === bytes.length ? scanned : undefined;
    if (FRAMES.includes(kind) && !frame) frame = { height: wordAt(at + 5), width: wordAt(at + 7) };
    else if (kind === SCAN && frame) scanned = frame;
    else if (!TABLES.includes(kind) && !isMetadata(kind)) return undefined;
    at += 2 + wordAt(at + 2);
    if (kind === SCAN) at = endOfScan(bytes, at);
  }
  return undefined;
}

function endOfScan(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && (bytes[at] !== MARK || isWithinScan(bytes[at + 1]))) at++;
  return at;
}
