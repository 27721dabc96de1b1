import { type Language, lockTimeOf, Refusal } from "@quiniela/domain";
import { epochOf } from "../platform/epoch";
import { hashOf, replyVersioned } from "../platform/reply";
import { keep, recall, recallOrMake } from "../platform/shared-cache";
import { selectJson } from "../platform/sql";
import { jornadasIn } from "../stored/jornadas";
import { questionsIn } from "../stored/questions";
import { writeCalendar } from "./write-calendar";

/** A change to a question, a team or the pool's name raises the season's revision. */
const SUBSCRIPTION = `
  SELECT json_object('language', language, 'seasonId', seasons.id, 'revisions', seasons.id || seasons.revision
    || (SELECT json_group_object(id, revision) FROM jornadas WHERE seasonId = seasons.id))
  FROM reminder_settings JOIN users ON users.id = memberId JOIN seasons ON NOT isFinished
  WHERE calendarToken = {:token} AND calendarToken != ''`;

interface Subscription {
  readonly language: Language;
  readonly seasonId: string;
  readonly revisions: string;
}

/** For whoever has a member's private link. It is written once for each language, until a change or a lock's time. */
export function getCalendar(event: RequestEvent): void {
  const { app } = event;
  const token = event.request.pathValue("file").replace(/\.ics$/, "");
  const subscription = selectJson<Subscription>(app, SUBSCRIPTION, { token });
  if (!subscription) throw new Refusal("not_found");
  const { language, seasonId, revisions } = subscription;

  const now = Date.now();
  const times = recallOrMake(app, "calendar-times", revisions, () => lockTimesIn(app, seasonId));
  const next = times.find((time) => time > now);
  const [key, version] = [`calendar.${language}`, hashOf([epochOf(app), language, revisions, next].join())];
  const calendar =
    recall(app, key, version) ?? keep(app, key, { version, text: writeCalendar(app, seasonId, language) });
  replyVersioned(event, calendar, { type: "text/calendar; charset=utf-8" });
}

/** The soonest first. */
function lockTimesIn(app: App, seasonId: string): number[] {
  const instants = new Set([
    ...jornadasIn(app, seasonId).flatMap((jornada) =>
      jornada.matches.map((match) => lockTimeOf(jornada, match) ?? jornada.date),
    ),
    ...questionsIn(app, seasonId).map(({ date }) => date),
  ]);
  return [...instants].map((instant) => Date.parse(instant)).sort((a, b) => a - b);
}
