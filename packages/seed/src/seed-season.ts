import type { GeneratedJornada, GeneratedSeason } from "@quiniela/demo-data";
import type { Account, Jornada, JornadaDraft, ScoreChanges } from "@quiniela/domain";
import pMap from "p-map";
import type PocketBase from "pocketbase";
import { memberId, register } from "./accounts";
import { createJornada, saveScores } from "./jornadas";
import { schedule, scheduleUnderWay } from "./schedule";

const AT_ONCE = { concurrency: 8 };

/** From this week on, how much of a jornada each player in turn has picked. */
const SHARES = [
  [1, 0.9, 1, 1],
  [1, 0.4, 1, 0],
  [0, 0, 1, 0, 0, 0.5],
];

/** How far the season has come. Jornadas are a week apart, and those beyond the plan are not created. */
export interface SeedPlan {
  /** How many jornadas have all their results. */
  readonly played: number;
  /** The next one is under way: how many of its matches are over, and the scores of those in play. */
  readonly tonight: { readonly finished: number; readonly live: readonly ScoreChanges[string][] };
  /** How many are open after that, with some of their picks made. */
  readonly open: number;
  /** Of every member who registers. */
  readonly password: string;
}

/** A signed-in client for each generated member, by generated id. */
type Clients = ReadonlyMap<string, PocketBase>;

/**
 * Plays a generated season as its members would, locked by match and with jokers.
 * `admin` takes the name and picks of the first of them.
 */
export async function seedSeason(
  admin: PocketBase,
  season: GeneratedSeason,
  plan: SeedPlan,
): Promise<Clients> {
  const enrolled = await pMap(
    season.members,
    async (member) => [member.id, await enrol(admin, member, plan.password)] as const,
    AT_ONCE,
  );
  const clients = new Map(enrolled);

  const seasons = admin.collection("seasons");
  await seasons.update((await seasons.getFirstListItem("")).id, { lock: "match", hasJokers: true });

  const { finished, live } = plan.tonight;
  for (const [round, generated] of season.jornadas.slice(0, plan.played + 1 + plan.open).entries()) {
    const weeksAhead = round - plan.played;
    const day = weeksAhead * 7 - 1;
    // Picks are taken only before kick-off, so a jornada moves to the past after they are in.
    const jornada = await createJornada(admin, schedule(generated, Math.max(day, 1)));
    await predict(clients, jornada, generated, round, (player) => sharePicked(player, weeksAhead));

    const results = generated.matches.map(({ result }) => result);
    if (weeksAhead < 0) await play(admin, jornada, schedule(generated, day, jornada.matches), results);
    if (weeksAhead === 0) {
      const dates = scheduleUnderWay(generated, { finished, live: live.length }, jornada.matches);
      await play(admin, jornada, dates, results.slice(0, finished));
      await saveScores(admin, jornada.id, "live", byMatchId(jornada.matches.slice(finished), live));
    }
  }
  return clients;
}

async function enrol(admin: PocketBase, member: Account, password: string): Promise<PocketBase> {
  const { firstName, lastName, email, language } = member;
  if (!member.isAdmin) return register(admin.baseURL, { firstName, lastName, email, language, password });
  await admin.collection("users").update(memberId(admin), { firstName, lastName, language });
  return admin;
}

/** Some finish early, some stop halfway and some have yet to start, the more so the further off it is. */
function sharePicked(player: number, weeksAhead: number): number {
  if (weeksAhead < 0) return 1;
  const shares = SHARES[weeksAhead] ?? SHARES.at(-1) ?? [];
  return shares[player % shares.length] ?? 0;
}

async function predict(
  clients: Clients,
  jornada: Jornada,
  { matches, predictions }: GeneratedJornada,
  round: number,
  share: (player: number) => number,
): Promise<void> {
  const picks = new Map(predictions.map(({ playerId, matchId, score }) => [`${playerId} ${matchId}`, score]));
  await pMap(
    clients,
    async ([playerId, client], player) => {
      const wanted = matches.slice(0, Math.round(matches.length * share(player)));
      const scores = byMatchId(
        jornada.matches,
        wanted.map(({ id }) => picks.get(`${playerId} ${id}`)),
      );
      const picked = Object.keys(scores);
      if (picked.length === 0) return;
      const joker = picked[(player * 5 + round) % picked.length];
      await saveScores(client, jornada.id, "predictions", scores, matches.length > 1 ? joker : undefined);
    },
    AT_ONCE,
  );
}

async function play(
  admin: PocketBase,
  { id, matches, revision }: Jornada,
  dates: JornadaDraft,
  results: readonly ScoreChanges[string][],
): Promise<void> {
  await admin.collection("jornadas").update(id, { ...dates, revision });
  await saveScores(admin, id, "results", byMatchId(matches, results));
}

function byMatchId(
  matches: Jornada["matches"],
  scores: readonly (ScoreChanges[string] | undefined)[],
): ScoreChanges {
  return Object.fromEntries(matches.flatMap(({ id }, index) => (scores[index] ? [[id, scores[index]]] : [])));
}
