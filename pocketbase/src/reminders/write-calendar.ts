import { jornadaName, type Language, type LockMode } from "@quiniela/domain";
import { QUESTIONS_PATH, REMOTE_PATHS } from "@quiniela/site";
import { linkTo } from "../platform/links";
import { jornadasIn } from "../stored/jornadas";
import { identityOf } from "../stored/pool-settings";
import { questionsIn } from "../stored/questions";
import { type MatchNamer, matchNamer } from "../teams/match-namer";
import { calendarEvent } from "./calendar-event";
import { type Deadline, deadlinesOf } from "./deadlines";
import { component, escapeText, serialize } from "./icalendar";
import { questionEvents } from "./question-events";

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

/** A season's deadlines, in iCalendar. It holds no pick and no member's name. */
export function writeCalendar(app: App, id: string, language: Language): string {
  const url = linkTo(app, REMOTE_PATHS.jornadas);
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
  return serialize(calendar);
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
