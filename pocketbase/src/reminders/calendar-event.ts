import type { Instant } from "@quiniela/domain";
import { component, escapeText, utcTime } from "./icalendar";

interface CalendarEvent {
  readonly id: string;
  readonly revision: number;
  readonly at: Instant;
  readonly title: string;
  /** What closes then. */
  readonly lines: readonly string[];
  readonly url: string;
  readonly hasAlarm: boolean;
}

export function calendarEvent({ id, revision, at, title, lines, url, hasAlarm }: CalendarEvent): string[] {
  const alarm = component("VALARM", ["ACTION:DISPLAY", "TRIGGER:-PT2H", `DESCRIPTION:${escapeText(title)}`]);
  return component("VEVENT", [
    `UID:${id}@quiniela`,
    `SEQUENCE:${revision}`,
    `DTSTAMP:${utcTime(Date.now())}`,
    `DTSTART:${utcTime(Date.parse(at))}`,
    `SUMMARY:${escapeText(title)}`,
    `DESCRIPTION:${escapeText([url, "", ...lines].join("\n"))}`,
    `URL:${url}`,
    "TRANSP:TRANSPARENT",
    ...(hasAlarm ? alarm : []),
  ]);
}
