import { ImportError, MAX_FIXTURES_BYTES, readFixtures } from "@quiniela/importers";
import { MAX_PICKS_BYTES, readPicks } from "@quiniela/importers/picks";
import { type Opened, openSource } from "@quiniela/importers/rows";

const READERS = {
  fixtures: { read: readFixtures, maxBytes: MAX_FIXTURES_BYTES },
  picks: { read: readPicks, maxBytes: MAX_PICKS_BYTES },
};

export type ReaderName = keyof typeof READERS;
export type OptionsOf<Name extends ReaderName> = Parameters<(typeof READERS)[Name]["read"]>[1];
export type ReadingOf<Name extends ReaderName> = Awaited<ReturnType<(typeof READERS)[Name]["read"]>>;

export interface Request {
  readonly id: number;
  readonly reader: ReaderName;
  readonly content: File | string;
  readonly options: unknown;
}

export type Reply =
  | { readonly progress: number }
  | { readonly id: number; readonly reading: unknown }
  /** An error crosses over as what it was made from. Any but an `ImportError` has nothing to tell. */
  | { readonly id: number; readonly refusal?: ConstructorParameters<typeof ImportError> };

/** Serves the requests about one file, which it opens once however often the answers change, or about any text. */
export function createReader(reply: (message: Reply) => void): (request: Request) => void {
  let openedFile: Promise<Opened> | undefined;

  async function open(file: File, maxBytes: number): Promise<Opened> {
    let told = 0;
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
    return openSource(bytes, maxBytes, (progress) => {
      if (progress - told < 0.01) return;
      told = progress;
      reply({ progress });
    });
  }

  async function serve({ id, reader, content, options }: Request): Promise<void> {
    const { read, maxBytes } = READERS[reader];
    try {
      const source = typeof content === "string" ? content : await (openedFile ??= open(content, maxBytes));
      reply({ id, reading: await read(source, options as never) });
    } catch (error) {
      const isRefusal = error instanceof ImportError;
      reply({
        id,
        refusal: isRefusal ? [error.code, error.params, error.problems, error.account] : undefined,
      });
    }
  }
  return (request) => void serve(request);
}
