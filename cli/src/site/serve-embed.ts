import { createRequire } from "node:module";
import { join } from "node:path";
import type { TableReply } from "@quiniela/api";
import { isLanguage } from "@quiniela/domain";
import type { Identity } from "@quiniela/identity";
import {
  type EmbedRenderer,
  missingOption,
  parseWidgetOptions,
  standingsQueryOf,
  type WidgetOptions,
  type WidgetProblem,
} from "@quiniela/site";
import { LRUCache } from "lru-cache";
import { createLane } from "../http/lane";
import { Rejection } from "../http/rejection";
import { HTML_TYPE, type Prepared, prepare } from "../http/send";
import { PACKAGE_FILES } from "../package-files";
import { type PublicTables, SHARED_CACHING } from "./public-tables";

const SHORT_TABLE = 30;
const KEPT_BYTES = 16 * 1024 * 1024;

const HEADERS = {
  "Content-Type": HTML_TYPE,
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'",
  "X-Robots-Tag": "noindex",
};

/** The public table as a page with no script. It is the only page that other sites may frame. */
export function createServeEmbed(
  tables: PublicTables,
): (query: URLSearchParams, identity?: Identity) => Promise<Prepared> {
  const lengths = new WeakMap<Prepared, number>();
  const markup = new LRUCache<string, string>({
    maxSize: KEPT_BYTES / 2,
    sizeCalculation: (text) => text.length,
  });
  const drawing = createLane({ width: 1, room: 300 });
  const pages = new LRUCache<string, Prepared, () => Promise<Prepared>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bodies }) => bodies.identity.length,
    fetchMethod: (_key, _stale, { context: draw }) => drawing.run(Date.now(), draw),
    ignoreFetchAbort: true,
  });

  function problemPage(status: number, options: WidgetOptions, problem: WidgetProblem): Promise<Prepared> {
    const headers = { ...HEADERS, "Cache-Control": "no-store" };
    const draw = () => prepare(renderer().renderPage(options, { problem }), headers, status);
    return pages.forceFetch([status, options.language, options.theme, problem].join(), { context: draw });
  }

  function tablePage(table: Prepared, options: WidgetOptions): Promise<Prepared> {
    const { language, theme, top = Infinity } = options;
    const rows = lengths.get(table) ?? jsonOf<TableReply>(table).rows.length;
    lengths.set(table, rows);

    function draw(): Promise<Prepared> {
      const length = top <= SHORT_TABLE ? SHORT_TABLE : Infinity;
      const key = [table.version, language, length].join();
      const reply = jsonOf<TableReply>(table);
      const whole =
        markup.get(key) ?? renderer().renderTable({ ...reply, rows: reply.rows.slice(0, length) }, language);
      markup.set(key, whole);
      return prepare(renderer().renderPage(options, { table: whole, pool: reply.brand?.name }), {
        ...HEADERS,
        "Cache-Control": SHARED_CACHING,
      });
    }
    return pages.forceFetch([table.version, language, theme, Math.min(top, rows)].join(), { context: draw });
  }

  async function pageFor(options: WidgetOptions): Promise<Prepared> {
    if (options.invalid) return problemPage(400, options, options.invalid);
    const table = await tables(new URLSearchParams(standingsQueryOf(options)));
    if (table.status === 200) return tablePage(table, options);
    if (table.status === 401) return problemPage(403, options, "private");
    if (table.status === 404) return problemPage(404, options, missingOption(jsonOf(table)));
    return problemPage(500, options, "unreachable");
  }

  return (query, identity) => {
    // Everyone shares one page, so it cannot follow a browser's language.
    const language = [identity?.language].find(isLanguage);
    const options = parseWidgetOptions((option) => query.get(option), language);
    return pageFor(options).catch(async (error: unknown) => {
      if (!(error instanceof Rejection)) throw error;
      // A frame has no script to ask again with, so the browser is told to.
      const page = await problemPage(error.status, options, "unreachable");
      return { ...page, headers: { ...page.headers, "Retry-After": error.retryAfter, Refresh: 15 } };
    });
  };
}

function jsonOf<T>({ bodies }: Prepared): T {
  return JSON.parse(String(bodies.identity)) as T;
}

function renderer(): EmbedRenderer {
  return createRequire(import.meta.url)(
    join(PACKAGE_FILES.public, "remotes/standings/embed.cjs"),
  ) as EmbedRenderer;
}
