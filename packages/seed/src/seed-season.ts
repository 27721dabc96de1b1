import type { GeneratedJornada, GeneratedSeason } from "@quiniela/demo-data";
import type { Account, Jornada, ScoreChanges } from "@quiniela/domain";
import pMap from "p-map";
import type PocketBase from "pocketbase";
import { memberId, register } from "./accounts";
import { createJornada, readJornada, saveScores } from "./jornadas";
import { firstEveningSize, schedule } from "./schedule";

const AT_ONCE = { concurrency: 8 };

/** How far the season has come. Jornadas are a week apart, and those beyond the plan are not created. */
export interface SeedPlan {
  /** How many jornadas have all their results. */
  readonly played: number;
  /** Whether the next one began yesterday, and lacks the results of tonight's matches. */
  readonly isUnderWay: boolean;
  /** How many are open after that, with some of their picks made. */
  readonly open: number;
  /** Of every member who registers. */
  readonly password: string;
}

export interface SeededSeason {
  /** A signed-in client for each generated member, by generated id. */
  readonly clients: ReadonlyMap<string, PocketBase>;
  readonly jornadas: readonly Jornada[];
}

/** Plays a generated season as its members would. `admin` takes the name and picks of the first of them. */
export async function seedSeason(
  admin: PocketBase,
  season: GeneratedSeason,
  plan: SeedPlan,
): Promise<SeededSeason> {
  const enrolled = await pMap(
    season.members,
    async (member) => [member.id, await enrol(admin, member, plan.password)] as const,
    AT_ONCE,
  );
  const clients = new Map(enrolled);

  const closed = plan.played + Number(plan.isUnderWay);
  const jornadas: Jornada[] = [];
  for (const [index, generated] of season.jornadas.slice(0, closed + plan.open).entries()) {
    const weeksAhead = index - plan.played + (index >= closed && !plan.isUnderWay ? 1 : 0);
    const day = weeksAhead * 7 - 1;
    if (index < closed) {
      const jornada = await createJornada(admin, schedule(generated, 1));
      await predict(clients, jornada, generated, () => 1);
      await play(admin, jornada, generated, day);
      jornadas.push(await readJornada(admin, jornada.id));
    } else {
      const jornada = await createJornada(admin, schedule(generated, day));
      await predict(clients, jornada, generated, (player) => sharePicked(player, weeksAhead));
      jornadas.push(jornada);
    }
  }
  return { clients, jornadas };
}

async function enrol(admin: PocketBase, member: Account, password: string): Promise<PocketBase> {
  const { firstName, lastName, email, language } = member;
  if (!member.isAdmin) return register(admin.baseURL, { firstName, lastName, email, language, password });
  await admin.collection("users").update(memberId(admin), { firstName, lastName, language });
  return admin;
}

/** Some finish early, some stop halfway and some have yet to start, the more so the further off it is. */
function sharePicked(player: number, weeksAhead: number): number {
  const shares = weeksAhead === 1 ? [1, 0.4, 1, 0] : [0, 0, 1, 0, 0, 0.5];
  return shares[player % shares.length] ?? 0;
}

async function predict(
  clients: SeededSeason["clients"],
  jornada: Jornada,
  { matches, predictions }: GeneratedJornada,
  share: (player: number) => number,
): Promise<void> {
  const picks = new Map(predictions.map(({ playerId, matchId, score }) => [`${playerId} ${matchId}`, score]));
  await pMap(
    clients,
    async ([playerId, client], player) => {
      const wanted = matches.slice(0, Math.round(matches.length * share(player)));
      const scores = byMatchId(
        jornada,
        wanted.map(({ id }) => picks.get(`${playerId} ${id}`)),
      );
      if (Object.keys(scores).length > 0) await saveScores(client, jornada.id, "predictions", scores);
    },
    AT_ONCE,
  );
}

/** Picks are taken only before the deadline, so a jornada moves to the past after they are in. */
async function play(
  admin: PocketBase,
  jornada: Jornada,
  generated: GeneratedJornada,
  day: number,
): Promise<void> {
  const { id, matches, revision } = jornada;
  await admin.collection("jornadas").update(id, { ...schedule(generated, day, matches), revision });
  const finished = generated.matches.slice(0, day === -1 ? firstEveningSize(matches.length) : undefined);
  await saveScores(
    admin,
    id,
    "results",
    byMatchId(
      jornada,
      finished.map(({ result }) => result),
    ),
  );
}

function byMatchId(
  { matches }: Jornada,
  scores: readonly (ScoreChanges[string] | undefined)[],
): ScoreChanges {
  return Object.fromEntries(matches.flatMap(({ id }, index) => (scores[index] ? [[id, scores[index]]] : [])));
}
