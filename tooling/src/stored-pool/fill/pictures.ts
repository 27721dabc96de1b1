import { crc32, deflateSync } from "node:zlib";

const urlOf = (type: string, bytes: Buffer) => `data:image/${type};base64,${bytes.toString("base64")}`;

const START = [0xff, 0xd8];
const EMPTY_BLOCK = 0x3f;
const END = [0xff, 0xd9];

const segment = (kind: number, ...bytes: number[]) => [0xff, kind, 0, bytes.length + 2, ...bytes];
const oneCode = (table: number) => segment(0xc4, table, 1, ...Buffer.alloc(16));

/** A grey JPEG of 8 pixels a side. */
export const PICTURE = urlOf(
  "jpeg",
  Buffer.from([
    ...START,
    ...segment(0xdb, 0, ...Buffer.alloc(64, 1)),
    ...segment(0xc0, 8, 0, 8, 0, 8, 1, 1, 0x11, 0),
    ...oneCode(0x00),
    ...oneCode(0x10),
    ...segment(0xda, 1, 1, 0, 0, 63, 0),
    EMPTY_BLOCK,
    ...END,
  ]),
);

function chunk(kind: string, data: Buffer = Buffer.alloc(0)): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A black PNG. */
export function logoOf(side: number): string {
  const size = [0, 0, side >> 8, side];
  return urlOf(
    "png",
    Buffer.concat([
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", Buffer.from([...size, ...size, 8, 0, 0, 0, 0])),
      chunk("IDAT", deflateSync(Buffer.alloc(side * (side + 1)))),
      chunk("IEND"),
    ]),
  );
}
