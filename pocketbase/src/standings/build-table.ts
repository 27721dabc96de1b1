import {
  asItStands,
  hasResults,
  isLive,
  playersOf,
  type Roster,
  type StandingsReply,
  swingsOf,
  withAdjustments,
} from "@quiniela/domain";
import { rankFrom, subtotalOf } from "@quiniela/scoring-engine/incremental";
import { findJornadas } from "../jornadas/stored-jornadas";
import { hashOf } from "../platform/reply";
import { recallOrMake } from "../platform/shared-cache";
import { scorerOf } from "../rules/installed-rules";
import { rosterOf } from "../seasons/roster";
import type { StoredSeason } from "../seasons/stored-seasons";
import { createTallier } from "./create-tallier";

/**
 * Scores only the matches that have changed. The jornadas before those being played are kept added up,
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

  const facts = [season.ruleset, rosterVersion, earlier.map(({ id, revision }) => [id, revision])];
  const subtotal = recallOrMake(app, `subtotal.${season.id}`, hashOf(JSON.stringify(facts)), () => {
    const { members, adjustments } = JSON.parse(rosterOf(app, stored).text) as Roster;
    const players = withAdjustments(playersOf(members), adjustments, 0);
    const tallyOf = createTallier(app, scorer, players);
    return subtotalOf(
      scorer,
      players,
      earlier.map((jornada) => tallyOf(jornada)),
    );
  });

  const tallyOf = createTallier(app, scorer, subtotal.players);
  const confirmed = rankFrom(
    scorer,
    subtotal,
    recent.map((jornada) => tallyOf(jornada)),
  );
  const heading = { seasonId: season.id, ...(season.pick === "outcome" && { pick: season.pick }) };
  if (!countsLive) return { ...heading, rows: confirmed };

  const asTheyStand = recent.map((jornada) => tallyOf(asItStands(jornada), "live-tally"));
  const rows = rankFrom(scorer, subtotal, asTheyStand);
  return { ...heading, rows, provisional: swingsOf(confirmed, rows) };
}
