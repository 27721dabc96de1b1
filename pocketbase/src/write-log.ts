import type { Edit, LogEvent } from "@quiniela/api";
import { fullName, type Member } from "@quiniela/domain";
import { assign, newRecord } from "./platform/records";

/** Adds to the pool's log, and returns the entry's id. With no `actor`, it was the server or its operator. */
export function writeLog(tx: App, actor: Member | undefined, { action, details }: LogEvent): string {
  const entry = assign(newRecord(tx, "log"), { actor: actor ? fullName(actor) : "", action, details });
  tx.save(entry);
  return entry.id;
}

/** The old and the new value of some fields. */
export function editOf<T, Field extends keyof T>(
  before: T,
  after: T,
  fields: readonly Field[],
): Edit<Pick<T, Field>> {
  const valuesOf = (version: T) =>
    Object.fromEntries(fields.map((field) => [field, version[field]])) as Pick<T, Field>;
  return { from: valuesOf(before), to: valuesOf(after) };
}
