import { CLUBS } from "@quiniela/demo-data";
import type { Game, Jornada, JornadaDraft, MatchDraft } from "@quiniela/domain";
import {
  createJornada,
  memberId,
  type Registration,
  readJornada,
  register,
  saveScores,
  signIn,
} from "@quiniela/seed";
import type PocketBase from "pocketbase";
import { type ScoreTexts, toScoreChanges } from "./score-texts";
import { type ServerOptions, startServer, type TestServer } from "./start-server";

/** Everyone's password, unless a test gives another. */
export const PASSWORD = "secret-123";

export const ADMIN = { email: "admin@example.com", password: PASSWORD } as const;

const WEEK = 7 * 24 * 3_600_000;

type JornadaOptions = Partial<Omit<JornadaDraft, "matches">> & {
  /** The matches, or how many to invent. */
  readonly matches?: number | readonly MatchDraft[];
};

/** A running test server that has an admin, with the moves that tests make in its pool. */
export interface Rig extends TestServer {
  /** Signed in as the first admin, who is named Admin and plays. */
  readonly admin: PocketBase;
  /** Registers a member and signs them in. What is not given is invented; the language is English. */
  register(member?: Partial<Registration> & { isAdmin?: boolean; isViewer?: boolean }): Promise<PocketBase>;
  /** By default "Jornada N" of the league phase, with three matches, closing in a week. */
  createJornada(options?: JornadaOptions): Promise<Jornada>;
  /** Changes how the current season is played. */
  play(game: Partial<Game>): Promise<void>;
  /** `joker` is the index of a match. */
  predict(player: PocketBase, jornada: Jornada, scores: ScoreTexts, joker?: number): Promise<void>;
  /** Resolves to the jornada as it then is. */
  enterResults(jornada: Jornada, scores: ScoreTexts): Promise<Jornada>;
  /** Resolves to the jornada as it then is. */
  enterLive(jornada: Jornada, scores: ScoreTexts): Promise<Jornada>;
  /** Resolves to the jornada as it then is. */
  close(jornada: Jornada): Promise<Jornada>;
}

/** Starts the built product with one admin, on a free port and throwaway data, with rate limits off. */
export async function startRig({ env, ...options }: ServerOptions = {}): Promise<Rig> {
  const server = await startServer({
    env: { QUINIELA_ADMIN_EMAIL: ADMIN.email, QUINIELA_ADMIN_PASSWORD: ADMIN.password, ...env },
    ...options,
  });
  const admin = await signIn(server.url, ADMIN).catch(async (error: unknown) => {
    await server.stop();
    throw error;
  });
  let members = 0;
  let jornadas = 0;

  return {
    ...server,
    admin,
    async register({ isAdmin, isViewer, ...given } = {}) {
      const number = ++members;
      const client = await register(server.url, {
        firstName: `Player${number}`,
        lastName: "Puig",
        email: `player${number}@example.com`,
        password: PASSWORD,
        language: "en",
        ...given,
      });
      if (isAdmin || isViewer) {
        await admin.collection("users").update(memberId(client), { isAdmin, isViewer });
        await client.collection("users").authRefresh();
      }
      return client;
    },
    createJornada: ({ matches = 3, ...given } = {}) =>
      createJornada(admin, {
        name: `Jornada ${++jornadas}`,
        type: "Fase de Liga",
        date: new Date(Date.now() + WEEK + jornadas * 60_000).toISOString(),
        matches: typeof matches === "number" ? inventMatches(matches) : matches,
        ...given,
      }),
    async play(game) {
      const seasons = admin.collection("seasons");
      await seasons.update((await seasons.getFirstListItem("isFinished = false")).id, game);
    },
    predict: (player, jornada, scores, joker = -1) =>
      saveScores(
        player,
        jornada.id,
        "predictions",
        toScoreChanges(jornada, scores),
        jornada.matches[joker]?.id,
      ),
    async enterResults(jornada, scores) {
      await saveScores(admin, jornada.id, "results", toScoreChanges(jornada, scores));
      return readJornada(admin, jornada.id);
    },
    async enterLive(jornada, scores) {
      await saveScores(admin, jornada.id, "live", toScoreChanges(jornada, scores));
      return readJornada(admin, jornada.id);
    },
    async close({ id }) {
      await admin.collection("jornadas").update(id, { isClosed: true });
      return readJornada(admin, id);
    },
  };
}

function inventMatches(count: number): MatchDraft[] {
  const club = (index: number) => CLUBS[index] ?? `Club ${index + 1}`;
  return Array.from({ length: count }, (_, index) => ({
    teamA: club(index * 2),
    teamB: club(index * 2 + 1),
  }));
}
