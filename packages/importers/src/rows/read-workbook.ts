import { isDateFormat } from "numfmt";
import { menderFor } from "./mend-encoding";
import type { Archive, Visitor } from "./open-archive";
import { unreadArchive } from "./unread-formats";

/** All of an xlsx file but its cells. */
export interface Workbook {
  readonly sheets: readonly { readonly name: string; readonly path?: string; readonly isHidden: boolean }[];
  readonly strings: readonly string[];
  /** By a cell's style. */
  readonly isDate: readonly boolean[];
  /** The instant from which its dates count days. */
  readonly epoch: number;
}

export const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** The formats of dates and times that a file need not spell out. */
const BUILT_IN_DATE = /^(?:1[4-9]|2[0-2]|4[5-7])$/;

export async function readWorkbook(
  archive: Archive,
  tally: (rows: number, cells: number) => void,
): Promise<Workbook> {
  const main = (await linksOf(archive, "")).find(({ type }) => type === "officeDocument")?.path;
  if (!main?.startsWith("xl/") || !main.endsWith(".xml")) throw unreadArchive(archive.paths);
  const links = await linksOf(archive, main);
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const pathOf = (wanted: string) => links.find(({ type }) => type === wanted)?.path;

  const sheets: Workbook["sheets"][number][] = [];
  let epoch = SPREADSHEET_EPOCH;
  await archive.visit(main, {
    open(element, { name = "", state = "visible", date1904, ...others }) {
      if (element === "workbookPr" && /^(?:1|true)$/.test(date1904 ?? "")) epoch = Date.UTC(1904, 0);
      if (element !== "sheet") return;
      tally(1, 0);
      const [, id] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
      sheets.push({ name, path: paths.get(id), isHidden: state !== "visible" });
    },
  });

  const strings: string[] = [];
  let mend: ((text: string) => string) | undefined;
  await archive.visit(
    pathOf("sharedStrings"),
    collectingText("si", (text) => {
      tally(0, 1);
      mend ??= menderFor(text);
      strings.push(mend(text).trim().normalize("NFC"));
    }),
  );
  return { sheets, strings, epoch, isDate: await dateStyles(archive, pathOf("styles")) };
}

/** Gathers the text in each `element`, less formulas and phonetic guides, and hands it over at its end. */
export function collectingText(element: string, onEnd: (text: string) => void): Required<Visitor> {
  let [text, isText, isGuide] = ["", false, false];
  return {
    open(name) {
      if (name === "rPh") isGuide = true;
      isText = !isGuide && (name === "t" || name === "v");
    },
    text(more) {
      if (isText) text += more;
    },
    close(name) {
      isText = false;
      if (name === "rPh") isGuide = false;
      if (name !== element) return;
      onEnd(text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))));
      text = "";
    },
  };
}

async function linksOf(archive: Archive, part: string) {
  const links: { id?: string; type?: string; path: string }[] = [];
  await archive.visit(part.replace(/[^/]*$/, "_rels/$&.rels"), {
    open(_element, { Id, Type, Target }) {
      if (!Target) return;
      const path = decodeURI(new URL(Target, `file:///${part}`).pathname.slice(1));
      links.push({ id: Id, type: Type?.split("/").at(-1), path });
    },
  });
  return links;
}

async function dateStyles(archive: Archive, path?: string): Promise<boolean[]> {
  const formats = new Map<string, boolean>();
  const isDate: boolean[] = [];
  let list = "";
  await archive.visit(path, {
    open(element, { numFmtId = "", formatCode = "" }) {
      if (element === "numFmts" || element === "cellXfs") list = element;
      if (list === "numFmts" && element === "numFmt")
        formats.set(numFmtId, isDateFormat(formatCode.slice(0, 255)));
      if (list === "cellXfs" && element === "xf")
        isDate.push(formats.get(numFmtId) ?? BUILT_IN_DATE.test(numFmtId));
    },
    close(element) {
      if (element === list) list = "";
    },
  });
  return isDate;
}
