import type { Jornada } from "@quiniela/domain";
import type { Client, Rig } from "@quiniela/test-rig";

const HOUR = 3_600_000;
const WEEK_HOURS = 7 * 24;
const TONIGHT = 20;
/** Of a matchday's ten matches, in hours from tonight. They spread over four days, as in LaLiga. */
const KICK_OFFS = [-24, -5, -2.75, -0.75, -0.5, -0.25, 17, 19, 22, 46];
const CLUBS = `Athletic Club, Club Atlético de Madrid, CA Osasuna, Deportivo Alavés, Elche CF, FC Barcelona,
  Getafe CF, Girona FC, Levante UD, Rayo Vallecano de Madrid, RC Celta de Vigo, RCD Espanyol de Barcelona,
  RCD Mallorca, Real Betis Balompié, Real Madrid CF, Real Oviedo, Real Sociedad de Fútbol, Sevilla FC,
  Valencia CF, Villarreal CF`.split(/,\s+/);
const SCORES = ["2-1", "0-0", "1-3", "1-0", "1-1", "2-0", "0-1"] as const;

export interface League {
  readonly me: Client;
  /** Matchday 20. Three of its matches are over, three in play and four to come. */
  readonly tonight: Jornada;
  /** Moves tonight's matchday into the past. */
  readonly passHours: (hours: number) => Promise<void>;
}

/** A 38-matchday league of 14 players, on the night of its 20th. I have predicted the six matches that have begun. */
export async function seedLeague(rig: Rig, hasJokers = false): Promise<League> {
  const names = "Núria Pau Montse Carmen Laia Jordi Iker Àlex Emma Fátima Oriol Marc Ana".split(" ");
  const players = await Promise.all(names.map((firstName) => rig.register({ firstName })));
  const scoresFrom = (start: number, length = KICK_OFFS.length) =>
    Array.from({ length }, (_, match) => SCORES[(start + match * (1 + (start % 3))) % SCORES.length]);
  const at = (hours: number) => new Date(Date.now() + hours * HOUR).toISOString();

  function scheduled(round: number, hours: number) {
    const club = (seat: number) => CLUBS[seat === 0 ? 0 : 1 + ((seat + round) % 19)] as string;
    const matches = KICK_OFFS.map((kickOff, index) => ({
      teamA: club(index),
      teamB: club(19 - index),
      kickoff: at(hours + kickOff),
    }));
    return { name: `Matchday ${round}`, date: at(hours + Math.min(...KICK_OFFS) - 0.001), matches };
  }

  async function move({ id }: Jornada, round: number, hours: number): Promise<Jornada> {
    const jornadas = rig.admin.collection<Jornada>("jornadas");
    const { matches, revision } = await jornadas.getOne(id);
    const { date, matches: moved } = scheduled(round, hours);
    return jornadas.update(id, {
      date,
      revision,
      matches: matches.map((match, index) => ({ ...match, ...moved[index] })),
    });
  }

  async function create(round: number): Promise<Jornada> {
    const hours = (round - TONIGHT) * WEEK_HOURS;
    if (round < TONIGHT - 1 || round > TONIGHT) return rig.createJornada(scheduled(round, hours));
    // Picks are taken only before a lock, so these two move to the past once they are in.
    const jornada = await rig.createJornada(scheduled(round, WEEK_HOURS));
    await Promise.all(
      players.map((player, seat) => {
        const scores = scoresFrom(seat + round, seat % 4 === 0 && round === TONIGHT ? 6 : undefined);
        return rig.predict(player, jornada, scores, hasJokers ? (seat + 3) % 6 : undefined);
      }),
    );
    return move(jornada, round, hours);
  }

  const jornadas = await Promise.all(Array.from({ length: 38 }, (_, index) => create(index + 1)));
  await Promise.all(
    jornadas.slice(0, TONIGHT - 1).map((jornada, round) => rig.enterResults(jornada, scoresFrom(round))),
  );
  const begun = await rig.enterResults(jornadas[TONIGHT - 1] as Jornada, ["0-1", "2-0", "2-2"]);
  const tonight = await rig.enterLive(begun, [undefined, undefined, undefined, "0-0", "1-0", "0-0"]);
  return {
    me: players[0] as Client,
    tonight,
    async passHours(hours) {
      await move(tonight, TONIGHT, -hours);
    },
  };
}
