import { PRESETS, type PresetId, type StageMatches, seasonYear } from "@quiniela/domain";

/** One season of a competition, or one tournament. */
export interface Edition {
  /** In which it starts. */
  readonly year: number;
  /** `2026-27`, or `2030`. */
  readonly label: string;
  /** Of the kick-offs that name none. */
  readonly zone: string;
  /** Where openfootball may have it, each as `repository/branch/file`. The first that exists is taken. */
  readonly paths: readonly string[];
}

/** A competition that openfootball publishes. */
export interface Competition {
  readonly id: CompetitionId;
  readonly preset: PresetId;
  readonly matches: StageMatches;
  /** A competition that is played each year has them all, and a tournament those whose hosts are known. */
  readonly editions: ((year: number) => Edition) | readonly Edition[];
}

export type CompetitionId =
  | "champions-league"
  | "laliga"
  | "premier-league"
  | "world-cup"
  | "euro"
  | "bundesliga"
  | "serie-a"
  | "ligue-1"
  | "primeira-liga"
  | "eredivisie"
  | "segunda";

/** The best known first. */
export const COMPETITIONS: readonly Competition[] = [
  {
    id: "champions-league",
    preset: "champions",
    matches: PRESETS.champions.matches,
    // Whatever the stadium's zone.
    editions: yearly("Europe/Madrid", ["champions-league/master/{season}/cl.txt"]),
  },
  league("laliga", "es.1", 20, "Europe/Madrid", "espana/master/{season}/1-liga.txt"),
  league("premier-league", "en.1", 20, "Europe/London"),
  {
    id: "world-cup",
    preset: "nations",
    matches: PRESETS.nations.matches,
    editions: [
      tournament(2026, "America/New_York", "worldcup.json/master/2026/worldcup.json"),
      tournament(2030, "Europe/Madrid", "worldcup.json/master/2030/worldcup.json"),
    ],
  },
  {
    id: "euro",
    preset: "nations",
    matches: { league: 36, last16: 8, quarters: 4, semis: 2, final: 1 },
    editions: [
      tournament(2024, "Europe/Berlin", "euro/master/2024--germany/euro.txt"),
      tournament(2028, "Europe/London", "euro/master/2028--united_kingdom-ireland/euro.txt"),
    ],
  },
  league("bundesliga", "de.1", 18, "Europe/Berlin"),
  league("serie-a", "it.1", 20, "Europe/Rome"),
  league("ligue-1", "fr.1", 18, "Europe/Paris"),
  league("primeira-liga", "pt.1", 18, "Europe/Lisbon"),
  league("eredivisie", "nl.1", 18, "Europe/Amsterdam"),
  league("segunda", "es.2", 22, "Europe/Madrid"),
];

export function findCompetition(id: unknown): Competition | undefined {
  return COMPETITIONS.find((competition) => competition.id === id);
}

export function findEdition({ editions }: Competition, year: unknown): Edition | undefined {
  if (typeof year !== "number" || !/^20\d\d$/.test(String(year))) return undefined;
  return typeof editions === "function" ? editions(year) : editions.find((edition) => edition.year === year);
}

/** The editions to offer on a day, oldest first, and the one that is under way or comes next. */
export function editionsAround(
  { editions }: Competition,
  day: Date,
): { offered: readonly Edition[]; likeliest: Edition } {
  if (typeof editions === "function") {
    const year = seasonYear(day);
    return { offered: [year - 1, year, year + 1].map(editions), likeliest: editions(year) };
  }
  const isOver = ({ year }: Edition) => day.getTime() >= Date.parse(`${year}-08-01`);
  return { offered: editions, likeliest: editions.reduce((last, next) => (isOver(last) ? next : last)) };
}

function league(
  id: CompetitionId,
  code: string,
  teams: number,
  zone: string,
  ...more: string[]
): Competition {
  const paths = [`football.json/master/{season}/${code}.json`, ...more];
  return { id, preset: "league", matches: { league: teams * (teams - 1) }, editions: yearly(zone, paths) };
}

function yearly(zone: string, paths: readonly string[]): (year: number) => Edition {
  return (year) => {
    const label = `${year}-${String(year + 1).slice(2)}`;
    return { year, label, zone, paths: paths.map((path) => path.replace("{season}", label)) };
  };
}

function tournament(year: number, zone: string, path: string): Edition {
  return { year, label: String(year), zone, paths: [path] };
}
