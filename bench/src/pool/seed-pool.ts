import { createHash } from "node:crypto";
import { type GeneratedJornada, generateSeason } from "@quiniela/demo-data";
import type { Account, Game, Jornada } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { connect, createJornada, readJornada, saveScores, schedule } from "@quiniela/seed";
import type { Client } from "@quiniela/test-rig";
import { type ListedPick, type Row, referenceTable } from "./reference-table";
import type { BenchServer } from "./start-bench-server";

// A password is required, but nobody signs in with one.
const INSERT_MEMBERS = `
  INSERT INTO users (id, tokenKey, email, firstName, lastName, isAdmin, language, password)
  SELECT value ->> 'id', hex(randomblob(25)), value ->> 'email', value ->> 'firstName', value ->> 'lastName',
    value ->> 'isAdmin', 'en', hex(randomblob(30)) FROM json_each({:json})`;

const insertPicks = (jornadaId: string) => `
  INSERT INTO predictions (id, playerId, matchId, jornadaId, score)
  SELECT key, substr(key, 1, 15), substr(key, 17), '${jornadaId}', value FROM json_each({:json}) ORDER BY key`;

const SET_JOKERS = "UPDATE predictions SET isJoker = TRUE WHERE id IN (SELECT value FROM json_each({:json}))";

export interface Player extends Account {
  readonly token: string;
}

export interface PlayedJornada extends Jornada {
  readonly predictions: readonly ListedPick[];
}

/** What a pool was given, and so what its answers are checked against. */
export interface SeededSeason {
  readonly game: Game;
  readonly admin: Client;
  readonly players: readonly Player[];
  /** The player whose phone is measured. */
  readonly me: Player;
  /** All 189 matches. */
  readonly played: readonly PlayedJornada[];
  /** The last of `played`, with 18 matches. */
  readonly latest: PlayedJornada;
  /** 18 more matches, which are open for picks. */
  readonly open: Jornada;
  /** By match id. Whoever changes a result in the pool changes it here. */
  readonly results: Map<string, Score>;
}

/** Members and picks go in by SQL, which takes seconds where the API would take hours. The rest uses the API. */
export async function seedPool(bench: BenchServer, size: number, game: Game): Promise<SeededSeason> {
  const { members, jornadas } = generateSeason({ seed: 1, players: size });
  const ids = new Map(members.map(({ id }) => [id, randomLookingId(id)]));
  const accounts = members.map((member) => ({ ...member, id: ids.get(member.id) ?? "" }));
  await bench.sql(INSERT_MEMBERS, accounts);
  const tokens = (await bench.http("GET /api/bench/tokens")).json<Record<string, string>>();
  const players = accounts.map((account) => ({ ...account, token: tokens[account.id] ?? "" }));
  const admin = connect(bench.server.url);
  admin.authStore.save(players[0]?.token ?? "");
  const seasons = admin.collection("seasons");
  await seasons.update((await seasons.getFirstListItem("")).id, game);
  const results = new Map<string, Score>();

  async function play(generated: GeneratedJornada, day: number): Promise<PlayedJornada> {
    const { id, matches, revision } = await createJornada(admin, schedule(generated, 1));
    const matchIds = new Map(generated.matches.map((match, index) => [match.id, matches[index]?.id ?? ""]));
    const jokerOf = new Map(
      members.map((member, index) => [member.id, generated.matches[index % matches.length]?.id]),
    );
    const predictions = generated.predictions.map(({ playerId, matchId, score }) => ({
      playerId: ids.get(playerId) ?? "",
      matchId: matchIds.get(matchId) ?? "",
      score,
      isJoker: game.hasJokers && matches.length > 1 && jokerOf.get(playerId) === matchId,
    }));
    const rows = predictions.map(({ playerId, matchId, score }) => [`${playerId}_${matchId}`, score]);
    await bench.sql(insertPicks(id), Object.fromEntries(rows));
    const jokers = predictions.filter(({ isJoker }) => isJoker);
    const jokerIds = jokers.map(({ playerId, matchId }) => `${playerId}_${matchId}`);
    if (game.hasJokers) await bench.sql(SET_JOKERS, jokerIds);

    await admin.collection("jornadas").update(id, { ...schedule(generated, day, matches), revision });
    const scores = generated.matches.map((match) => [matchIds.get(match.id) ?? "", match.result] as const);
    await saveScores(admin, id, "results", Object.fromEntries(scores));
    for (const [matchId, result] of scores) results.set(matchId, result);
    return { ...(await readJornada(admin, id)), predictions };
  }

  // A league jornada is played last, because a result costs most in the largest.
  const [league, ...rest] = jornadas as [GeneratedJornada, ...GeneratedJornada[]];
  const played: PlayedJornada[] = [];
  for (const [index, generated] of rest.entries()) played.push(await play(generated, (index - 17) * 7));
  const latest = await play(league, -2);
  const open = await createJornada(admin, schedule({ ...league, name: "Next" }, 5));
  return {
    game,
    admin,
    players,
    me: players[1] as Player,
    played: [...played, latest],
    latest,
    open,
    results,
  };
}

/** Numbered ids would compress, and index, far better than real ones. */
function randomLookingId(seed: string): string {
  const hash = createHash("sha256").update(seed).digest("hex");
  return BigInt(`0x${hash}`).toString(36).slice(-15);
}

export function rightTable({ players, played, results }: SeededSeason): Row[] {
  return referenceTable(players, played, results);
}
