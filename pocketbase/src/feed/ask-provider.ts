import type { FeedErrorCode, FeedSource } from "@quiniela/feed";
import { ImportError, type Reading, type ReadSettings, readFootballData } from "@quiniela/importers/portable";

const PROVIDER = "https://api.football-data.org";
const TIMEOUT_SECONDS = 10;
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
  let reply: HttpReply;
  try {
    reply = $http.send({
      url: `${address}/v4/competitions/${competition}/matches?season=${year}`,
      headers: { "X-Auth-Token": token },
      timeout: TIMEOUT_SECONDS,
    });
  } catch {
    return { error: "feed_unreachable", pause: 0 };
  }
  const text = toString(reply.body);
  const outcome =
    reply.statusCode === 200 ? read(text, settings) : { error: errorOf(reply.statusCode, text) };
  return { ...outcome, pause: pauseOf(reply) };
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
  if (status === 403) return "feed_not_in_plan";
  return status === 429 ? "feed_rate_limited" : "feed_provider_fault";
}

/** Another program may share the token, so the provider's own count is heeded too. */
function pauseOf({ statusCode, headers }: HttpReply): number {
  // Go changes the case of a header's name.
  const left = headers["X-Requests-Available-Minute"] ?? headers["X-Requestsavailable"];
  if (statusCode !== 429 && left?.[0] !== "0") return 0;
  const reset = Number(headers["X-Requestcounter-Reset"]?.[0]);
  return reset > 0 ? Math.min(reset, PAUSE_SECONDS.longest) : PAUSE_SECONDS.usual;
}
