import { jornadaName, type Language, type LockMode, Refusal } from "@quiniela/domain";
import { QUESTIONS_PATH, REMOTE_PATHS } from "@quiniela/site";
import { linkTo } from "../platform/links";
import { setHeaders } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findAccount } from "../stored/accounts";
import { jornadasIn } from "../stored/jornadas";
import { identityOf } from "../stored/pool-settings";
import { questionsIn } from "../stored/questions";
import { findSeason } from "../stored/seasons";
import { type MatchNamer, matchNamer } from "../teams/match-namer";
import { calendarEvent } from "./calendar-event";
import { type Deadline, deadlinesOf } from "./deadlines";
import { component, escapeText, serialize } from "./icalendar";
import { questionEvents } from "./question-events";

const OWNER = "SELECT memberId FROM reminder_settings WHERE calendarToken = {:token} AND calendarToken != ''";

const TITLES: Readonly<Record<Language, Record<LockMode, (jornada: string) => string>>> = {
  ca: {
    jornada: (name) => `es tanca «${name}»`,
    match: (name) => `es tanquen partits de «${name}»`,
  },
  es: {
    jornada: (name) => `se cierra «${name}»`,
    match: (name) => `se cierran partidos de «${name}»`,
  },
  en: {
    jornada: (name) => `${name} closes`,
    match: (name) => `matches of ${name} close`,
  },
};

/** The current season's deadlines, for whoever has a member's private link. It holds no pick and no member's name. */
export function getCalendar(event: RequestEvent): void {
  const { app } = event;
  const token = event.request.pathValue("file").replace(/\.ics$/, "");
  const memberId = selectText(app, OWNER, { token });
  if (!memberId) throw new Refusal("not_found");
  const { language } = findAccount(app, memberId);
  const url = linkTo(app, REMOTE_PATHS.jornadas);
  const { id } = findSeason(app).season;
  const deadlines = deadlinesOf(jornadasIn(app, id), Date.now());
  const nameOf = matchNamer(app, id, language);
  const pool = identityOf(app).name;

  const calendar = component("VCALENDAR", [
    "VERSION:2.0",
    "PRODID:-//Quiniela//Deadlines//EN",
    "METHOD:PUBLISH",
    `NAME:${escapeText(pool)}`,
    `X-WR-CALNAME:${escapeText(pool)}`,
    "REFRESH-INTERVAL;VALUE=DURATION:PT1H",
    "X-PUBLISHED-TTL:PT1H",
    ...deadlines.flatMap((deadline) => deadlineEvent(deadline, pool, language, nameOf, url)),
    ...questionEvents(questionsIn(app, id), pool, language, linkTo(app, QUESTIONS_PATH)),
  ]);
  setHeaders(event, { "Content-Type": "text/calendar; charset=utf-8", "Cache-Control": "private, no-cache" });
  event.string(200, serialize(calendar));
}

function deadlineEvent(
  { id, jornada, at, matches, hasAlarm }: Deadline,
  pool: string,
  language: Language,
  nameOf: MatchNamer,
  url: string,
): string[] {
  const title = `${pool}: ${TITLES[language][jornada.lock ?? "jornada"](jornadaName(jornada, language))}`;
  return calendarEvent({
    id,
    revision: jornada.revision,
    at,
    title,
    lines: matches.map(nameOf),
    url,
    hasAlarm,
  });
}
