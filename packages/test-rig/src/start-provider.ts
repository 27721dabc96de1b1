import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** A stand-in for football-data.org that has one season, `CL` of 2026, and takes tokens that start with `good`. */
export interface Provider {
  /** For `QUINIELA_FOOTBALL_DATA_URL`. */
  readonly url: string;
  /** The token of each request so far. */
  readonly tokens: string[];
  matches: readonly object[];
  /** While it is set, it answers in the provider's place. */
  fault?: (response: ServerResponse) => void;
  stop(): Promise<void>;
}

interface MatchOptions {
  readonly stage?: string;
  readonly matchday?: number;
  readonly status?: string;
  readonly duration?: string;
  /** Each written `2-1`. */
  readonly fullTime?: string;
  readonly regularTime?: string;
  readonly extraTime?: string;
}

/** A match as the provider writes it. Its teams are given as `Home - Away`, with `?` for one not yet drawn. */
export function providerMatch(teams: string, utcDate: string, options: MatchOptions = {}): object {
  const { stage = "LEAGUE_STAGE", matchday = 1, status = "TIMED", duration = "REGULAR", ...parts } = options;
  const [homeTeam, awayTeam] = teams.split(" - ").map((name) => ({ name: name === "?" ? null : name }));
  const goals = Object.entries(parts).map(([part, text]) => {
    const [home, away] = text.split("-").map(Number);
    return [part, { home, away }] as const;
  });
  const score = { duration, fullTime: { home: null, away: null }, ...Object.fromEntries(goals) };
  return { stage, matchday, status, utcDate, homeTeam, awayTeam, score };
}

export async function startProvider(): Promise<Provider> {
  const server = createServer((request, response) => {
    const token = String(request.headers["x-auth-token"]);
    const reply = (status: number, body: object) => response.writeHead(status).end(JSON.stringify(body));
    provider.tokens.push(token);
    if (provider.fault) provider.fault(response);
    else if (!token.startsWith("good")) reply(400, { message: "Your API token is invalid.", errorCode: 400 });
    else if (request.url !== "/v4/competitions/CL/matches?season=2026") reply(404, { error: "Not found." });
    else reply(200, { matches: provider.matches });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const provider: Provider = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tokens: [],
    matches: [],
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return provider;
}
