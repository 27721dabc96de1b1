import { generateSeason } from "@quiniela/demo-data";
import { memberId, register, saveScores, seedSeason, signIn } from "@quiniela/seed";

const password = "quiniela";

export const DEMO_ADMIN = { email: "montse@example.com", password };

const VIEWER = { firstName: "Roser", lastName: "Camps", email: "roser@example.com", language: "ca" } as const;

/** Of tonight's matches, one in which the player who signs in has places to win. */
const FIRST_LIVE = 4;

const LIVE_SCORES = [
  { teamA: 1, teamB: 0 },
  { teamA: 1, teamB: 1 },
  { teamA: 0, teamB: 0 },
];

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
  const { jornadas } = await seedSeason(admin, season, { played: 6, isUnderWay: true, open: 2, password });

  for (const { id, matches } of jornadas.filter(({ isClosed }) => isClosed).slice(-1)) {
    const tonight = matches
      .filter(({ result }) => !result)
      .slice(FIRST_LIVE)
      .slice(0, LIVE_SCORES.length);
    await saveScores(
      admin,
      id,
      "live",
      Object.fromEntries(tonight.map((match, index) => [match.id, LIVE_SCORES[index] ?? null])),
    );
  }
}
