import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readPicks } from "../src/picks";
import { openSource } from "../src/rows";
import { read, spreadsheet } from "./samples";

const MEGABYTE = 1024 * 1024;

describe.each([
  ["fixtures", read, 20, ["Home,Away,Result", "Vallès,Norte,2-1"]],
  ["picks", readPicks, 20, ["Player,Match,Pick", "Ana,Vallès - Norte,2-1"]],
])("a file of %s", (_name, reader, megabytes, lines) => {
  const text = `${lines.join("\n")}\n`;

  test(`may have ${megabytes} MB, and no more`, async () => {
    const padded = (bytes) => Buffer.concat([Buffer.from(text), Buffer.alloc(bytes, " ")], bytes);
    expect(await reader(padded(megabytes * MEGABYTE))).toEqual(await reader(text));
    await expect(reader(padded(megabytes * MEGABYTE + 1))).rejects.toMatchObject({ code: "file_too_large" });
  });
});

test("a spreadsheet may unpack to ten times its limit, and no more", async () => {
  const small = await spreadsheet({ data: [["Vallès", "Norte", "2-1"]] });
  const files = unzipSync(small);
  const size = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  const unpackingTo = (bytes) =>
    zipSync({ ...files, "xl/media/picture.bmp": new Uint8Array(bytes - size) }, { level: 1 });
  const open = (bytes) => openSource(bytes, MEGABYTE);
  expect(await open(unpackingTo(10 * MEGABYTE))).toEqual(await open(small));
  await expect(open(unpackingTo(10 * MEGABYTE + 1))).rejects.toMatchObject({ code: "unpacked_too_large" });
});
