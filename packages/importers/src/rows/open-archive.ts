import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { SaxesParser } from "saxes";
import { ImportError } from "../import-error";
import { MEGABYTE } from "../reading";
import type { OnProgress } from "./table";

/** Is told of each element, by its name without a prefix, as a part of an archive streams by. */
export interface Visitor {
  readonly open?: (name: string, attributes: Readonly<Record<string, string | undefined>>) => void;
  readonly text?: (text: string) => void;
  readonly close?: (name: string) => void;
}

export interface Archive {
  readonly paths: readonly string[];
  /** A part that is missing has no elements. */
  readonly visit: (path: string | undefined, visitor: Visitor) => Promise<void>;
}

/** A spreadsheet's parts are a dozen deep, and the parser remembers each element that is open. */
const MAX_DEPTH = 100;

/** A zip of XML parts, none of which is ever held whole. The library stops at a part that outgrows its stated size. */
export async function openArchive(
  bytes: Uint8Array,
  maxBytes: number,
  onProgress?: OnProgress,
): Promise<Archive> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, strictness: "tolerant" });
  const entries = new Map((await reader.getEntries()).map((entry) => [entry.filename, entry]));
  const size = [...entries.values()].reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > maxBytes) throw new ImportError("unpacked_too_large", { megabytes: maxBytes / MEGABYTE });
  let done = 0;

  async function visit(path = "", visitor: Visitor): Promise<void> {
    const entry = entries.get(path);
    if (!entry || entry.directory) return;
    // Each part is read once, however many sheets claim it.
    entries.delete(path);
    const parser = parserFor(visitor);
    const decoder = new TextDecoder();
    function write(chunk: Uint8Array): void {
      parser.write(decoder.decode(chunk, { stream: true }));
      done += chunk.length;
      onProgress?.(done / size);
    }
    await entry.getData(new WritableStream({ write }));
    parser.close();
  }
  return { paths: [...entries.keys()], visit };
}

function parserFor({ open, text, close }: Visitor): SaxesParser<{ position: false; xmlns: false }> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const bare = (name: string) => name.slice(name.indexOf(":") + 1);
  let depth = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new ImportError("damaged_spreadsheet");
    open?.(bare(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    close?.(bare(name));
  });
  if (text) for (const event of ["text", "cdata"] as const) parser.on(event, text);
  return parser;
}
