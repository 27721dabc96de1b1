import {
  type Jornada,
  PRESETS,
  type PresetId,
  type Season,
  type StageMatches,
  stagesIn,
} from "@quiniela/domain";
import {
  type CompetitionChoice,
  type Listed,
  resolveListed,
  type SkippedRounds,
} from "@quiniela/importers/competitions";
import { isSkipped, matchdayOf, type ReadJornada } from "@quiniela/importers/portable";
import type { SetUpChanges } from "../commands/seasons";
import { isReadyFor, presetChanges } from "./preset-changes";

/** What the organiser has chosen to predict. With no `competition`, it is one that the list lacks. */
export interface Selection extends CompetitionChoice {
  readonly preset: PresetId;
  readonly skipped: SkippedRounds;
}

/** The season as a selection meets it. */
export interface Standing {
  readonly season: Season;
  readonly jornadas: readonly Jornada[];
  /** The ids of the jornadas that have a pick. */
  readonly pickedIds: readonly string[];
  readonly stored: CompetitionChoice;
}

export const NONE_SKIPPED: SkippedRounds = { stages: [], matchdays: 0 };

/** A name that the organiser gave is theirs to change. */
const BARE_YEARS = /^\d{4}(?:-\d\d)?$/;

export function selectListed(competition: Listed, skipped = NONE_SKIPPED): Selection {
  return { competition, preset: resolveListed(competition).competition.preset, skipped };
}

/** Of the whole competition, skipped or not. */
export function matchesOf({ competition, preset }: Selection): StageMatches {
  return competition ? resolveListed(competition).competition.matches : PRESETS[preset].matches;
}

/** Whether it takes a season away from an edition of the list. */
function isSwitch({ competition: to }: Selection, { stored: { competition: from } }: Standing): boolean {
  return from !== undefined && (from.id !== to?.id || from.year !== to.year);
}

/** A season that has a pick keeps its competition. */
export function isBarred(selection: Selection, standing: Standing): boolean {
  return isSwitch(selection, standing) && standing.pickedIds.length > 0;
}

/** The jornadas that a selection has no place for. One that has a pick is never among them. */
export function leavingJornadas(selection: Selection, standing: Standing): Jornada[] {
  const isNewlySkipped = (jornada: Jornada) =>
    isSkipped(jornada, selection.skipped) && !isSkipped(jornada, standing.stored.skipped);
  return standing.jornadas.filter(
    (jornada) =>
      !standing.pickedIds.includes(jornada.id) && (isSwitch(selection, standing) || isNewlySkipped(jornada)),
  );
}

/** What a selection changes in the season. Once there is a pick, that is only how many matches to expect. */
export function seasonChanges(
  selection: Selection,
  { season, jornadas, pickedIds }: Standing,
  read: readonly ReadJornada[] = [],
): SetUpChanges {
  const { competition, preset } = selection;
  const matches = playedMatches(selection, read);
  const changes = presetChanges(season, jornadas, preset, matches);
  if (pickedIds.length > 0) return isReadyFor(season, preset, matches) ? changes : {};
  const name = competition && BARE_YEARS.test(season.name) && resolveListed(competition).edition.label;
  return name ? { ...changes, name } : changes;
}

function playedMatches(selection: Selection, read: readonly ReadJornada[]): StageMatches {
  const { stages, matchdays } = selection.skipped;
  const all = matchesOf(selection);
  const opening = read.filter((jornada) => (matchdayOf(jornada) ?? Infinity) <= matchdays);
  const played = {
    ...all,
    league: Math.max(0, (all.league ?? 0) - opening.flatMap(({ matches }) => matches).length),
  };
  return Object.fromEntries(
    stagesIn(all).map((stage) => [stage, stages.includes(stage) ? 0 : played[stage]]),
  );
}
