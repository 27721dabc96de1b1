import { jornadaFromRecord } from "@quiniela/api";
import { type Jornada, Refusal, type Season } from "@quiniela/domain";
import { assertNameFree } from "../jornadas/assert-name-free";
import { saveJornada, withStaleSheet } from "../jornadas/save-jornada";
import { assign, newRecord } from "../platform/records";
import { assertRoomForJornada } from "../stored/jornadas";
import { keepOnlyPicksOf } from "../stored/predictions";

/** It keeps its locks, and gains those whose time came while it was away. */
export function restoreJornada(tx: App, row: object, { ruleset }: Season): Jornada {
  const record = assign(newRecord(tx, "jornadas"), row);
  const jornada = jornadaFromRecord(JSON.parse(toString(record)) as Jornada);
  assertNameFree(tx, jornada);
  assertRoomForJornada(tx, jornada.seasonId);
  if (!ruleset.types.includes(jornada.type)) throw new Refusal("type_gone", { type: jornada.type });
  keepOnlyPicksOf(tx, jornada);
  return saveJornada(tx, withStaleSheet(jornada), record);
}
