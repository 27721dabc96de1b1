import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-rig";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "quiniela-limits-"));
afterAll(() => rmSync(folder, { recursive: true }));

const HEAP_MEGABYTES = 256;
/** Many times what any of these takes, and far less than walking every cell of a sheet. */
const TIMEOUT = 20_000;

const text = (reference, value) => `<c r='${reference}' t='inlineStr'><is><t>${value}</t></is></c>`;
const MATCH = `<row>${text("A1", "Home")}${text("B1", "Away")}</row><row>${text("A2", "Alba")}${text("B2", "Brisa")}</row>`;

function workbook(rows, after = "") {
  const link = (type, target) =>
    `<Relationships><Relationship Id='a' Type='x/${type}' Target='${target}'/></Relationships>`;
  const parts = {
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": link("worksheet", "sheet.xml"),
    "xl/workbook.xml": "<workbook><sheets><sheet name='One' r:id='a'/></sheets></workbook>",
    "xl/sheet.xml": `<worksheet><sheetData>${MATCH}${rows}</sheetData>${after}</worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}

/** The sheet is the archive's last entry. */
function statingSize(zip, size) {
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

const widening = Array.from({ length: 6000 }, () => "<c><v>1</v></c>").join("");

test.for([
  ["a far cell", () => workbook(`<row r='30000'>${text("XFD30000", "x")}</row>`), 0, "Alba - Brisa"],
  [
    "a far cell on every row",
    () => workbook(`<row>${text("XFD1", "x")}</row>`.repeat(20_000)),
    0,
    "Alba - Brisa",
  ],
  [
    "a whole sheet merged",
    () => workbook("", "<mergeCells><mergeCell ref='A3:XFD1048576'/></mergeCells>"),
    0,
    "Alba - Brisa",
  ],
  [
    "too wide a sheet",
    () => workbook(`<row>${widening}</row>${`<row>${text("HVT1", "x")}</row>`.repeat(2000)}`),
    1,
    "10000000 cells",
  ],
  ["a sheet that is too large", () => statingSize(workbook(""), 201 * 2 ** 20), 1, "limit of 200 MB"],
  ["a sheet that is larger than it says", () => statingSize(workbook(" ".repeat(5e6)), 1000), 1, "damaged"],
  ["XML nested 100,000 deep", () => workbook("<a>".repeat(1e5) + "</a>".repeat(1e5)), 1, "damaged"],
  [
    "a score nested 100,000 deep",
    () => `{"matches":[{"team1":"A","team2":"B","score":{"ft":${"[".repeat(1e5)}${"]".repeat(1e5)}}}]}`,
    1,
    "50 levels",
  ],
  ["20 MB of empty objects", () => `[${"{},".repeat(6e6)}{}]`, 1, "1000000 cells"],
  ["20 MB of short lines", () => "a\n".repeat(1e7), 1, "1000000 rows"],
  ["20 MB of cells on one line", () => "a,".repeat(1e7), 1, "10000000 cells"],
  [
    "a calendar of too many events",
    () => `BEGIN:VCALENDAR\n${"BEGIN:VEVENT\nEND:VEVENT\n".repeat(8e5)}END:VCALENDAR`,
    1,
    "6400 matches",
  ],
])(
  "%s is read or refused in little memory and time",
  { timeout: TIMEOUT },
  async ([name, make, code, output]) => {
    const file = join(folder, name);
    writeFileSync(file, make());
    const command = runCommand(["fixtures", file], {
      NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}`,
    });
    expect([await command.ended, command.output()]).toEqual([code, expect.stringContaining(output)]);
  },
);
