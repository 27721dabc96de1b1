import { byDate, isClosedAt, type Jornada, type Language, REMOTE_PATHS, Refusal } from "@quiniela/domain";
import { jornadasIn } from "../jornadas/stored-jornadas";
import { findAccount } from "../members/accounts";
import { linkTo } from "../platform/links";
import { setHeaders } from "../platform/reply";
import { selectText } from "../platform/sql";
import { findSeason } from "../seasons/stored-seasons";
import { component, escapeText, serialize, utcTime } from "./icalendar";

const OWNER = "SELECT memberId FROM reminder_settings WHERE calendarToken = {:token} AND calendarToken != ''";

const TITLES: Readonly<Record<Language, (jornada: string) => string>> = {
  ca: (jornada) => `Quiniela: es tanca «${jornada}»`,
  es: (jornada) => `Quiniela: se cierra «${jornada}»`,
  en: (jornada) => `Quiniela: ${jornada} closes`,
};

/** The current season's deadlines, for whoever has a member's private link. It holds no pick and no member's name. */
export function getCalendar(event: RequestEvent): void {
  const { app } = event;
  const token = event.request.pathValue("file").replace(/\.ics$/, "");
  const memberId = selectText(app, OWNER, { token });
  if (!memberId) throw new Refusal("not_found");
  const { language } = findAccount(app, memberId);
  const url = linkTo(app, REMOTE_PATHS.jornadas);
  const jornadas = jornadasIn(app, findSeason(app).season.id).sort(byDate);

  const calendar = component("VCALENDAR", [
    "VERSION:2.0",
    "PRODID:-//Quiniela//Deadlines//EN",
    "METHOD:PUBLISH",
    "NAME:Quiniela",
    "X-WR-CALNAME:Quiniela",
    "REFRESH-INTERVAL;VALUE=DURATION:PT1H",
    "X-PUBLISHED-TTL:PT1H",
    ...jornadas.flatMap((jornada) => deadlineEvent(jornada, language, url)),
  ]);
  setHeaders(event, { "Content-Type": "text/calendar; charset=utf-8", "Cache-Control": "private, no-cache" });
  event.string(200, serialize(calendar));
}

function deadlineEvent(jornada: Jornada, language: Language, url: string): string[] {
  const now = Date.now();
  const title = escapeText(TITLES[language](jornada.name));
  const matches = jornada.matches.map(({ teamA, teamB }) => `${teamA} – ${teamB}`);
  const alarm = component("VALARM", ["ACTION:DISPLAY", "TRIGGER:-PT2H", `DESCRIPTION:${title}`]);
  return component("VEVENT", [
    `UID:${jornada.id}@quiniela`,
    `SEQUENCE:${jornada.revision}`,
    `DTSTAMP:${utcTime(now)}`,
    `DTSTART:${utcTime(Date.parse(jornada.date))}`,
    `SUMMARY:${title}`,
    `DESCRIPTION:${escapeText([url, "", ...matches].join("\n"))}`,
    `URL:${url}`,
    "TRANSP:TRANSPARENT",
    ...(isClosedAt(jornada, now) ? [] : alarm),
  ]);
}
