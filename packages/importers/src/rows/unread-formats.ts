import { filetypename } from "magic-bytes.js";
import { ImportError } from "../import-error";

/** What organisers are likely to bring, by the library's name for it. Its shorter signatures also fit plain text. */
const BINARY: Readonly<Record<string, string>> = {
  pdf: "PDF",
  xls: "XLS/DOC",
  rtf: "RTF",
  png: "PNG",
  jpg: "JPEG",
  gif: "GIF",
  webp: "WebP",
  heif: "HEIC",
  gz: "gzip",
  rar: "RAR",
  "7z": "7z",
};

/** Archives, by an entry that only they have. */
const ARCHIVES: Readonly<Record<string, string>> = {
  "content.xml": "OpenDocument (ODS/ODT)",
  "word/document.xml": "Word (DOCX)",
  "ppt/presentation.xml": "PowerPoint (PPTX)",
  "xl/workbook.bin": "XLSB",
  "Index/Document.iwa": "Numbers/Pages",
};

function unreadFormat(name: string): ImportError {
  return new ImportError("unread_format", { name });
}

/** Refuses by name any other binary format that it knows. */
export function isZip(bytes: Uint8Array): boolean {
  const types = filetypename(bytes.subarray(0, 100));
  const format = types.map((type) => BINARY[type]).find(Boolean);
  if (format) throw unreadFormat(format);
  return types.includes("zip");
}

/** The refusal of an archive that holds no xlsx workbook. */
export function unreadArchive(entries: readonly string[]): ImportError {
  if (entries.some((entry) => entry.startsWith("xl/worksheets/") && entry.endsWith(".xml"))) {
    return new ImportError("damaged_spreadsheet");
  }
  return unreadFormat(Object.entries(ARCHIVES).find(([entry]) => entries.includes(entry))?.[1] ?? "ZIP");
}

export function assertNoMarkup(text: string): void {
  const start = text.trimStart().slice(0, 2000);
  if (!/^<(?:[?!]|[a-z][\w:]*[\s>].*<\/)/is.test(start) && !/^<(?:html|head|meta|table|div)\b/i.test(start))
    return;
  throw unreadFormat(
    /<(?:!doctype html|html|head|meta|body|table|div|p)\b/.test(start.toLowerCase()) &&
      !start.includes("<Workbook")
      ? "HTML"
      : "XML",
  );
}
