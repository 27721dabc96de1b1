import fc from "fast-check";

const SCRAPS = [
  "\n",
  '"',
  ",",
  "\t",
  "-",
  " v ",
  "(",
  "99",
  "0",
  "/",
  "»",
  "==",
  "null",
  "{}",
  "[]",
  "\u0000",
  "__proto__",
  "x".repeat(400),
];

export const cut = fc.record({
  at: fc.nat(),
  length: fc.nat(12),
  scrap: fc.oneof(
    fc.constantFrom("", ...SCRAPS).map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  ),
});

export function damageBytes(source, cuts) {
  return cuts.reduce((bytes, { at, length, scrap }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), scrap, bytes.subarray(start + length)]);
  }, Buffer.from(source));
}
