import type { Account, Jornada, Member, Season } from "@quiniela/domain";
import type { LogEntry } from "./log-entry";

// A PocketBase record has its entity's fields, plus some of its own, and spells instants with a space.

export function jornadaFromRecord(record: Jornada): Jornada {
  const { id, seasonId, name, names, type, lock, isClosed, matches, revision, sheetHash, reopened } = record;
  const date = record.date.replace(" ", "T");
  return { id, seasonId, name, names, type, date, lock, isClosed, matches, revision, sheetHash, reopened };
}

export function seasonFromRecord(record: Season): Season {
  const { id, name, ruleset, rulesChangedAt, isPublic, minutes, expectedMatches, isFed, revision } = record;
  const game = { lock: record.lock, pick: record.pick, hasJokers: record.hasJokers };
  return { id, name, ruleset, rulesChangedAt, isPublic, minutes, expectedMatches, isFed, revision, ...game };
}

export function memberFromRecord(record: Member): Member {
  const { id, firstName, lastName, isAdmin, isViewer, nickname, picture, group } = record;
  return {
    id,
    firstName,
    lastName,
    isAdmin,
    isViewer,
    ...(nickname && { nickname }),
    ...(picture && { picture }),
    ...(group && { group }),
  };
}

export function accountFromRecord(record: Account): Account {
  return { ...memberFromRecord(record), email: record.email, language: record.language };
}

export function logEntryFromRecord(record: LogEntry): LogEntry {
  return { ...record, at: record.at.replace(" ", "T") };
}
