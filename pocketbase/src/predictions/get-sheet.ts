import { Refusal } from "@quiniela/domain";
import { closeDueJornadas } from "../jornadas/close-due-jornadas";
import { queryParam } from "../platform/read-body";
import { replyVersioned } from "../platform/reply";
import { findJornada } from "../stored/jornadas";
import { findSheet } from "../stored/sheets";

export function getSheet(event: RequestEvent): void {
  const { app } = event;
  const id = event.request.pathValue("id");
  closeDueJornadas(app);
  const sheet = findSheet(app, id);
  if (!sheet) {
    findJornada(app, id);
    throw new Refusal("jornada_open");
  }
  replyVersioned(event, sheet, { requestedVersion: queryParam(event, "hash") });
}
