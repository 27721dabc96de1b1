import { CLUB_FACTS, generateSeason } from "@quiniela/demo-data";
import { memberId, register, seedSeason, signIn } from "@quiniela/seed";
import { askDemoQuestions } from "./ask-demo-questions";

const password = "quiniela";

export const DEMO_ADMIN = { email: "montse@example.com", password };

const VIEWER = { firstName: "Roser", lastName: "Camps", email: "roser@example.com", language: "ca" } as const;

/** The player who signs in has the first of these exactly, with her joker, and the outcome of the second. */
const TONIGHT = {
  finished: 11,
  live: [
    { teamA: 2, teamB: 1 },
    { teamA: 0, teamB: 0 },
    { teamA: 1, teamB: 0 },
  ],
};

/** By first name. */
const NICKNAMES: Readonly<Record<string, string>> = { Oriol: "Uri", Carmen: "Míster", Iker: "Etxe" };

/** The players are dealt into these in turn. */
const GROUPS = ["Família", "Feina", "Veïns"];

export const DEMO_SIGN_INS = [
  { role: "organiser", email: DEMO_ADMIN.email },
  { role: "player", email: "nuria@example.com" },
  { role: "viewer", email: VIEWER.email },
];

/** Fills a pool that has only its admin: six jornadas played, one with matches in play and two open. */
export async function fillDemoPool(url: string): Promise<void> {
  const admin = await signIn(url, DEMO_ADMIN);
  const viewer = await register(url, { ...VIEWER, password });
  await admin.collection("users").update(memberId(viewer), { isViewer: true });
  const season = generateSeason({ seed: 1, players: 12 });
  for (const [name, facts] of Object.entries(CLUB_FACTS)) {
    await admin.send("/api/quiniela/teams", { method: "POST", body: { name, facts } });
  }
  const clients = await seedSeason(admin, season, { played: 6, tonight: TONIGHT, open: 2, password });
  await askDemoQuestions(admin, [...clients.values()], season);

  for (const client of clients.values()) {
    const nickname = NICKNAMES[String(client.authStore.record?.firstName)];
    if (nickname) await client.collection("users").update(memberId(client), { nickname });
  }
  const players = [...clients.values()].map(memberId);
  for (const [turn, group] of GROUPS.entries()) {
    const memberIds = players.filter((_, index) => index % GROUPS.length === turn);
    await admin.send("/api/quiniela/groups", { method: "PATCH", body: { group, memberIds } });
  }
}
