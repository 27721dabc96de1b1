import type { GeneratedSeason } from "@quiniela/demo-data";
import { teamsIn } from "@quiniela/domain";
import type { signIn } from "@quiniela/seed";

type Client = Awaited<ReturnType<typeof signIn>>;

const WEEK = 7 * 24 * 3_600_000;
const FAVOURITES = 5;
const SCORERS = ["Nuno Baía", "Èric Pujol", "Kofi Mensah", "nuno baia", "Baía", "Luka Vidmar"];

/** One question that is open and that most have answered, and one that has closed and awaits its result. */
export async function askDemoQuestions(
  admin: Client,
  players: readonly Client[],
  season: GeneratedSeason,
): Promise<void> {
  const questions = admin.collection("questions");
  const date = new Date(Date.now() + WEEK).toISOString();
  const options = teamsIn(season.jornadas);
  const champion = await questions.create({ text: "Quin equip serà el campió?", options, points: 20, date });
  const scorer = await questions.create({ text: "Qui marcarà més gols?", points: 10, date });

  for (const [seat, player] of players.entries()) {
    const answer = (id: string, choice?: string) =>
      player.send(`/api/quiniela/questions/${id}/answer`, { method: "PATCH", body: { choices: [choice] } });
    await answer(scorer.id, SCORERS[seat % SCORERS.length]);
    if (seat % 4 !== 3) await answer(champion.id, options[seat % FAVOURITES]);
  }
  await questions.update(scorer.id, { isClosed: true });
}
