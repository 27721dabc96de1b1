import type { InvitationsReply, SyncReply } from "@quiniela/api";
import { builtInRules, builtInTieBreaks } from "@quiniela/scoring-engine";
import {
  type Client,
  installRule,
  memberId,
  type Provider,
  providerMatch,
  type Rig,
  toScoreChanges,
} from "@quiniela/test-rig";

// Every date is long past or far ahead, so that the pool reads the same on any day.
const PAST = "2020-09-16T19:00:00.000Z";
const FUTURE = "2199-10-01T19:00:00.000Z";

const send = <Reply>(client: Client, path: string, body: object = {}, method = "POST") =>
  client.send<Reply>(`/api/quiniela/${path}`, { method, body });

/** Fills a pool with a little of everything that can be stored. A feature that stores more adds its use here. */
export async function fillPool(rig: Rig, provider: Provider): Promise<void> {
  const ana = await rig.register({ firstName: "Ana", email: "ana@example.com", language: "ca" });
  const nuria = await rig.register({ firstName: "Núria", lastName: "d'Àger", language: "es" });
  await rig.register({ firstName: "Víctor", isViewer: true });
  await playFirstSeason(rig, provider, [ana, nuria]);
  await startSecondSeason(rig);
  await playSecondSeason(rig, [ana, nuria]);

  await send(ana, "calendar");
  await send(ana, "reminders", { wantsMail: false }, "PATCH");
  await send(rig.admin, `members/${memberId(nuria)}/link`);
  await send<InvitationsReply>(rig.admin, "invitations", { name: "Cousins" });
  await send(rig.admin, "registration", { needsInvitation: true }, "PATCH");
}

/** Classic rules, a provider's fixtures, an adjustment, and a player who leaves once it is over. */
async function playFirstSeason(rig: Rig, provider: Provider, [ana, nuria]: [Client, Client]): Promise<void> {
  const { admin } = rig;
  const leaver = await rig.register({ firstName: "Pau" });
  const jornada = await rig.createJornada({ name: "Opening night", date: FUTURE, matches: 2 });
  await rig.predict(ana, jornada, ["2-1", "0-0"]);
  await rig.predict(nuria, jornada, ["1-0", "10-0"]);
  await rig.predict(leaver, jornada, [undefined, "1-1"]);
  await rig.enterResults(jornada, ["0-3", "1-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  await send(admin, "adjustments", { reason: "Paid late", points: { [memberId(nuria)]: -1 } });

  provider.matches = [providerMatch("Vallès - Norte", PAST, { status: "FINISHED", fullTime: "1-0" })];
  await send(admin, "feed", { token: "good-invented-token", competition: "CL", year: 2026 });

  await admin.collection("seasons").update(jornada.seasonId, { name: "First", isPublic: true });
  await admin.collection("seasons").create({ name: "Second", minutes: 120 });
  await admin.collection("users").delete(memberId(leaver));
}

/** House rules with every built-in rule and tie-break, and an installed rule. */
async function startSecondSeason(rig: Rig): Promise<void> {
  await installRule(
    rig,
    "goalless",
    "({ prediction: p, result: r }) => p.teamA + p.teamB + r.teamA + r.teamB === 0",
  );
  const pays = ({ id, version }: { id: string; version: number }, points: number) => ({
    rule: id,
    version,
    points: { League: points, Cup: 2 * points },
  });
  const ruleset = {
    id: "house",
    version: 1,
    types: ["League", "Cup"],
    tiers: [pays({ id: "goalless", version: 1 }, 1000)],
    bonuses: builtInRules.map((rule, index) => pays(rule, 2 ** index)),
    tieBreaks: builtInTieBreaks.map(({ id, version }) => ({ rule: id, version })),
  };
  const { season } = await send<SyncReply>(rig.admin, "sync");
  await rig.admin
    .collection("seasons")
    .update(season.id, { ruleset, expectedMatches: { League: 8, Cup: 2 } });
}

/** An imported jornada with imported picks, one being played, and one that was reopened. */
async function playSecondSeason(rig: Rig, [ana, nuria]: [Client, Client]): Promise<void> {
  const { admin } = rig;
  const { season } = await send<SyncReply>(admin, "sync");
  const matches = [
    { teamA: "Vallès Athletic", teamB: "Norte", kickoff: PAST, result: { teamA: 0, teamB: 0 } },
  ];
  await send(admin, "import", {
    seasonId: season.id,
    revisions: { [season.id]: season.revision },
    jornadas: [{ name: "Imported", type: "League", date: PAST, matches }],
    choices: { shortNames: [{ spelling: "Vallès Athletic", name: "Athletic" }] },
  });
  const { jornadas } = await send<SyncReply>(admin, "sync");
  await send(admin, "picks-import", {
    players: [{ id: memberId(ana) }, { firstName: "Unclaimed" }],
    picks: Object.fromEntries(
      jornadas.flatMap((jornada) => jornada.matches).map(({ id }) => [id, "0-0,1-1"]),
    ),
  });

  const playing = await rig.createJornada({
    name: "Being played",
    type: "Cup",
    date: FUTURE,
    matches: [
      { teamA: "Süd", teamB: "Azul" },
      { teamA: "Norte", teamB: "Athletic" },
      { teamA: "Este", teamB: "Oeste", status: "postponed" },
      { teamA: "Alta", teamB: "Baixa", status: "void" },
    ],
  });
  await rig.predict(ana, playing, ["3-1", "0-1", "2-2", "1-0"]);
  await rig.close(playing);
  const scores = toScoreChanges(playing, ["2-0", "1-1"]);
  await send(admin, `jornadas/${playing.id}/missing`, { playerId: memberId(nuria), scores });
  await rig.enterResults(playing, ["2-0"]);
  await rig.enterLive(playing, [undefined, "1-1"]);

  const reopened = await rig.createJornada({ name: "Reopened", type: "League", date: FUTURE });
  await rig.predict(ana, reopened, ["4-4"]);
  const { revision } = await rig.close(reopened);
  await admin.collection("jornadas").update(reopened.id, { isClosed: false, revision });
}
