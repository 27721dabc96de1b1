import { parseTableQuery, Refusal } from "@quiniela/domain";
import { callerOf } from "../access";
import { closeDueJornadas } from "../jornadas/close-due-jornadas";
import { queryParam } from "../platform/read-body";
import { replyVersioned } from "../platform/reply";
import { findSeason } from "../stored/seasons";
import { tableOf } from "./table-of";

export function getStandings(event: RequestEvent): void {
  const { app } = event;
  const stored = findSeason(app, queryParam(event, "season"));
  if (!callerOf(event) && !stored.season.isPublic) throw new Refusal("unauthenticated");
  const query = parseTableQuery((name) => queryParam(event, name));
  closeDueJornadas(app);
  event.response.header().add("Vary", "Authorization");
  replyVersioned(event, tableOf(app, stored, queryParam(event, "live") === "1", query));
}
