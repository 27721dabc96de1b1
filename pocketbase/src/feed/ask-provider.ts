import type { FeedErrorCode, FeedSource } from "@quiniela/feed";
import { ImportError, type Reading, type ReadSettings, readFootballData } from "@quiniela/importers/portable";
import { fetchOutside } from "../platform/fetch-outside";

const PROVIDER = "https://api.football-data.org";
const PAUSE_SECONDS = { usual: 60, longest: 3600 };

type Outcome = { readonly reading: Reading } | { readonly error: FeedErrorCode };

/** `pause` is how many seconds the provider wants before the next request. */
export type Answer = Outcome & { readonly pause: number };

/** Fetches a competition's season in one request. Whatever goes wrong comes back as a code, and nothing else. */
export function askProvider(
  token: string,
  { competition, year }: FeedSource,
  settings: ReadSettings,
): Answer {
  const address = $os.getenv("QUINIELA_FOOTBALL_DATA_URL") || PROVIDER;
  const url = `${address}/v4/competitions/${competition}/matches?season=${year}`;
  const reply = fetchOutside(url, { "X-Auth-Token": token });
  if ("failure" in reply) return { error: `feed_${reply.failure}`, pause: 0 };
  const { status, headers, text } = reply;
  const outcome = status === 200 ? read(text, settings) : { error: errorOf(status, text) };
  return { ...outcome, pause: pauseOf(status, headers) };
}

function read(text: string, settings: ReadSettings): Outcome {
  try {
    const json = JSON.parse(text) as { matches?: unknown[] } | null;
    return json?.matches?.length === 0
      ? { error: "feed_no_matches" }
      : { reading: readFootballData(json, settings) };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ImportError) return { error: "feed_unreadable" };
    throw error;
  }
}

function errorOf(status: number, text: string): FeedErrorCode {
  // A bad token is a 400, like a bad filter. Its sentence comes as `message` or as `error`.
  if (status === 401 || (status === 400 && /token/i.test(text))) return "feed_bad_token";
  if (status === 400 || status === 404) return "feed_unknown_source";
  if (status >= 300 && status < 400) return "feed_redirected";
  if (status === 403) return "feed_not_in_plan";
  return status === 429 ? "feed_rate_limited" : "feed_provider_fault";
}

/** Another program may share the token, so the provider's own count is heeded too. */
function pauseOf(status: number, headers: Readonly<Partial<Record<string, string>>>): number {
  const left = headers["x-requests-available-minute"] ?? headers["x-requestsavailable"];
  if (status !== 429 && left !== "0") return 0;
  const reset = Number(headers["x-requestcounter-reset"]);
  return reset > 0 ? Math.min(reset, PAUSE_SECONDS.longest) : PAUSE_SECONDS.usual;
}
