import { isClosedAt, type Jornada } from "@quiniela/domain";
import { lockingTime } from "../platform/clock";
import { assign } from "../platform/records";
import { dropSheet, storeSheet } from "../predictions/stored-sheets";

/**
 * Readies a jornada for writing. Every write goes through here, which is why a jornada has a sheet
 * exactly while it is closed. A caller that changed its predictions passes an empty `sheetHash`.
 */
export function settleJornada(tx: App, jornada: Jornada): Jornada {
  const isClosed = isClosedAt(jornada, lockingTime(tx));
  if (!isClosed) dropSheet(tx, jornada.id);
  const sheetHash = isClosed ? jornada.sheetHash || storeSheet(tx, jornada.id) : "";
  return { ...jornada, isClosed, sheetHash, revision: jornada.revision + 1 };
}

/** Settles a stored jornada and writes it, which sends one realtime event. */
export function saveJornada(tx: App, jornada: Jornada): Jornada {
  const settled = settleJornada(tx, jornada);
  tx.save(assign(tx.findRecordById("jornadas", jornada.id), settled));
  return settled;
}
