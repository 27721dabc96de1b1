import {
  asItStands,
  hasResults,
  isLive,
  type Jornada,
  playersOf,
  type Roster,
  type StandingsReply,
  swingsOf,
  withAdjustments,
} from "@quiniela/domain";
import { type Player, type Scorer, type Sheet, type Tally, tallyJornada } from "@quiniela/scoring-engine";
import { rankFrom, subtotalOf } from "@quiniela/scoring-engine/subtotal";
import { findJornadas } from "../jornadas/stored-jornadas";
import { hashOf } from "../platform/reply";
import { recallOrMake } from "../platform/shared-cache";
import { findSheet } from "../predictions/stored-sheets";
import { scorerOf } from "../rules/installed-rules";
import { rosterOf } from "../seasons/roster";
import type { StoredSeason } from "../seasons/stored-seasons";

/**
 * Scores only the jornadas that have changed. Those before the ones being played are also kept added up,
 * so a result costs the same at the end of a season as at its start.
 */
export function buildTable(
  app: App,
  stored: StoredSeason,
  jornadaIds: readonly string[],
  countsLive: boolean,
): StandingsReply {
  const { season, rosterVersion } = stored;
  const scorer = scorerOf(app, season.ruleset);
  const scored = findJornadas(app, jornadaIds).filter((jornada) => hasResults(jornada) || isLive(jornada));
  const recent = scored.filter((jornada) => isLive(jornada) || jornada === scored.at(-1));
  const earlier = scored.filter((jornada) => !recent.includes(jornada));

  const facts = [season.ruleset, rosterVersion, earlier.map((jornada) => [jornada.id, versionOf(jornada)])];
  const subtotal = recallOrMake(app, `subtotal.${season.id}`, hashOf(JSON.stringify(facts)), () => {
    const { members, adjustments } = JSON.parse(rosterOf(app, stored).text) as Roster;
    const players = withAdjustments(playersOf(members), adjustments, 0);
    return subtotalOf(scorer, players, earlier.map(tallier(app, scorer, players)));
  });

  const tallyOf = tallier(app, scorer, subtotal.players);
  const confirmed = rankFrom(scorer, subtotal, recent.map(tallyOf));
  if (!countsLive) return { seasonId: season.id, rows: confirmed };

  const liveTallyOf = tallier(app, scorer, subtotal.players, "live-tally");
  const asTheyStand = recent.map((jornada) =>
    isLive(jornada) ? liveTallyOf(asItStands(jornada)) : tallyOf(jornada),
  );
  const rows = rankFrom(scorer, subtotal, asTheyStand);
  return { seasonId: season.id, rows, provisional: swingsOf(confirmed, rows) };
}

/** Returns a function that tallies a jornada, or recalls its tally. */
function tallier(
  app: App,
  scorer: Scorer,
  players: readonly Player[],
  kind = "tally",
): (jornada: Jornada) => Tally {
  // A tally lists players by position, so it outlives a change of name but not of who plays.
  const basis = hashOf(JSON.stringify([scorer.ruleset, players.map(({ id }) => id)]));
  return (jornada) => {
    if (!hasResults(jornada)) return [];
    return recallOrMake(app, `${kind}.${jornada.id}`, `${basis} ${versionOf(jornada)}`, () => {
      const sheet = findSheet(app, jornada.id);
      // It has been reopened or deleted since it was read, and so counts for nothing.
      if (!sheet) return [];
      return tallyJornada(scorer, players, { ...jornada, sheet: JSON.parse(sheet.text) as Sheet });
    });
  };
}

function versionOf({ revision, sheetHash }: Jornada): string {
  return `${revision} ${sheetHash}`;
}
