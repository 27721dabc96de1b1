import {
  followingLock,
  type Game,
  hasLocks,
  isLocked,
  type Jornada,
  lockedAt,
  nextLockOf,
} from "@quiniela/domain";
import { lockingTime } from "../platform/clock";
import { assign } from "../platform/records";
import { findJornada } from "../stored/jornadas";
import { gameOf } from "../stored/seasons";
import { dropSheet, storeSheet } from "../stored/sheets";

/**
 * Puts a jornada in its record, with the locks that are due. Every write goes through here, which is why a
 * sheet always holds exactly the locked matches. A caller that changed their predictions says so, by `withStaleSheet`.
 */
export function settleJornada(tx: App, record: StoredRecord, jornada: Jornada): Jornada {
  const game = gameOf(tx, jornada.seasonId);
  const now = lockingTime(tx);
  const current = lockedAt(followingLock(lockedAt(jornada, now), game.lock), now);
  const settled = { ...current, sheetHash: settleSheet(tx, current, game), revision: jornada.revision + 1 };
  assign(record, {
    ...settled,
    // For the queries and the access rules, which cannot ask the domain.
    lockedIds: settled.matches.flatMap((match) => (isLocked(settled, match) ? match.id : [])).join(),
    nextLockAt: nextLockOf(settled) ?? "",
  });
  return settled;
}

/** Settles a jornada and writes it, which sends one realtime event. A new one brings its `record`. */
export function saveJornada(
  tx: App,
  jornada: Jornada,
  record = tx.findRecordById("jornadas", jornada.id),
): Jornada {
  const settled = settleJornada(tx, record, jornada);
  tx.save(record);
  return settled;
}

/** Marks a jornada whose predictions have changed, so that saving it builds its sheet anew. */
export function withStaleSheet(jornada: Jornada): Jornada {
  return { ...jornada, sheetHash: "" };
}

/** For when only a jornada's predictions have changed. One that has no sheet yet needs no write. */
export function renewSheet(tx: App, jornada: Jornada): void {
  if (jornada.sheetHash) saveJornada(tx, withStaleSheet(jornada));
}

function settleSheet(tx: App, jornada: Jornada, game: Game): string {
  if (!hasLocks(jornada)) {
    dropSheet(tx, jornada.id);
    return "";
  }
  const isCurrent = jornada.sheetHash !== "" && layoutOf(findJornada(tx, jornada.id)) === layoutOf(jornada);
  return isCurrent ? jornada.sheetHash : storeSheet(tx, jornada, game);
}

/** All that a sheet takes from its jornada. */
function layoutOf(jornada: Jornada): string {
  return jornada.matches.map((match) => [match.id, isLocked(jornada, match), match.status === "void"]).join();
}
