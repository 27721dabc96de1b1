import {
  type EmbedRenderer,
  parseWidgetOptions,
  Refusal,
  type StandingsReply,
  type WidgetOptions,
  type WidgetProblem,
} from "@quiniela/domain";
import { ScoringError } from "@quiniela/scoring-engine";
import { queryParam } from "../platform/read-body";
import { HTML_TYPE, hashOf, replyVersioned, setHeaders } from "../platform/reply";
import { keep, oneAtATime, recall } from "../platform/shared-cache";
import { findSeason, type StoredSeason } from "../seasons/stored-seasons";
import { PUBLIC } from "../site/site-manifest";
import { tableOf } from "../standings/table-of";

const SHORT_TABLE = 30;

/** The public table as a page with no script. It is the only page that other sites may frame. */
export function getEmbed(event: RequestEvent): void {
  event.response.header().del("X-Frame-Options");
  setHeaders(event, {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "X-Robots-Tag": "noindex",
  });

  const options = parseWidgetOptions((option) => queryParam(event, option));
  try {
    replyTable(event, options);
  } catch (error) {
    if (!(error instanceof ScoringError)) throw error;
    console.error(`The public standings could not be built: ${String(error)}`);
    replyProblem(event, 500, options, "unreachable");
  }
}

function replyTable(event: RequestEvent, options: WidgetOptions): void {
  if (options.invalid) return replyProblem(event, 400, options, options.invalid);
  const stored = seasonIfAny(event.app, options.season);
  if (!stored) return replyProblem(event, 404, options, "season");
  if (!stored.season.isPublic) return replyProblem(event, 403, options, "private");

  const text = renderer().renderPage(options, { table: drawnTable(event.app, stored, options) });
  replyVersioned(event, { version: hashOf(text), text }, { type: HTML_TYPE, isShared: true });
}

/** Drawing is slow here, so a table is drawn once per change and language: whole, or its first rows alone. */
function drawnTable(app: App, stored: StoredSeason, { language, top = Infinity }: WidgetOptions): string {
  const length = top <= SHORT_TABLE ? SHORT_TABLE : Infinity;
  const key = `embed.${stored.season.id}.${language}.${length}`;
  const { version, text } = tableOf(app, stored);
  function draw() {
    const { rows } = JSON.parse(text) as StandingsReply;
    return keep(app, key, { version, text: renderer().renderTable(rows.slice(0, length), language) });
  }
  return (recall(app, key, version) ?? oneAtATime(app, key, () => recall(app, key, version) ?? draw())).text;
}

function seasonIfAny(app: App, id: string): StoredSeason | undefined {
  try {
    return findSeason(app, id);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function replyProblem(
  event: RequestEvent,
  status: number,
  options: WidgetOptions,
  problem: WidgetProblem,
): void {
  setHeaders(event, { "Content-Type": HTML_TYPE, "Cache-Control": "no-store" });
  event.string(status, renderer().renderPage(options, { problem }));
}

function renderer(): EmbedRenderer {
  return __non_webpack_require__($filepath.join(PUBLIC, "remotes/standings/embed.js")) as EmbedRenderer;
}
