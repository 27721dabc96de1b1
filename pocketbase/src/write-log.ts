import type { LogEvent } from "@quiniela/api";
import { fullName, type Member } from "@quiniela/domain";
import { assign, newRecord } from "./platform/records";

/** Adds to the pool's log. With no `actor`, it was the server or its operator. */
export function writeLog(tx: App, actor: Member | undefined, { action, details }: LogEvent): void {
  tx.save(assign(newRecord(tx, "log"), { actor: actor ? fullName(actor) : "", action, details }));
}
