import ICAL from "ical.js";
import { type MatchLine, parseMatchLine } from "../cells/parse-match-line";
import { statusIn } from "../cells/parse-outcome";
import type { Entry, Listing } from "../dates/listing";
import type { Moment } from "../dates/take-moment";
import { zoneNamedIn } from "../dates/zones";
import { assertFitsSeason, problemAt } from "../fixture";
import { ImportError } from "../import-error";
import { MAX_TEXT_LENGTH, tidy, withoutEmoji } from "../plain-text";
import type { Problem } from "../reading";
import { isRoundLabel } from "../rounds/parse-round";

type Component = InstanceType<typeof ICAL.Component>;

/** What sets a competition, a round or a remark off from the teams. A bracketed score or country is neither. */
const ASIDE = / ?\| ?|: | · |\[|\]|\((?![\d\s:–-]+\)|[A-Z]{3}\))([^()]*)\)/;

export function isCalendar(text: string): boolean {
  return /^BEGIN:VCALENDAR/i.test(text.trimStart());
}

/** Reads an iCalendar file whose events are matches, such as `Barça v Inter`. */
export function readCalendar(text: string): Listing {
  assertFitsSeason(text.match(/^BEGIN:VEVENT/gim)?.length ?? 0);
  try {
    const parsed = ICAL.parse(withoutTrailingSpaces(text)) as unknown[];
    const calendars = (Array.isArray(parsed[0]) ? parsed : [parsed]).map(
      (one) => new ICAL.Component(one as unknown[]),
    );
    const problems: Problem[] = [];
    const entries = calendars
      .flatMap((calendar) => calendar.getAllSubcomponents("vevent"))
      .flatMap((event, index) => readEvent(event, index + 1, problems) ?? [])
      .sort((a, b) => (a.moment?.text ?? "").localeCompare(b.moment?.text ?? ""));
    return {
      entries,
      problems,
      title: calendars.map((calendar) => textOf(calendar, "x-wr-timezone")).join("\n"),
    };
  } catch {
    throw new ImportError("damaged_calendar");
  }
}

/** Those before a folded line's next part belong to its text. */
function withoutTrailingSpaces(text: string): string {
  return text.trim().replace(/(?<![ \t])[ \t]+\n(?![ \t])/g, "\n");
}

function readEvent(event: Component, line: number, problems: Problem[]): Entry | undefined {
  const summary = withoutEmoji(tidy(textOf(event, "summary")));
  // A score may come alone in brackets, and after a tag: `Barça - Inter [CL] (2-1)`.
  const parts = partsOf(summary.replace(/(?<!\d-\d)( \[[^\]]*\])? \((\d+-\d+)\)$/, " $2$1"));
  const found = parts.flatMap((part) => (isRoundLabel(part) ? [] : (matchIn(part) ?? [])))[0];
  // No match is played every week.
  if (!found || event.hasProperty("rrule"))
    return void problems.push(problemAt(line, "unreadable_line", summary));

  const notes = ["categories", "description"]
    .flatMap((name) => textOf(event, name).split(/\n|, | - /))
    .flatMap((note) => partsOf(tidy(note)));
  const round = [...parts.flatMap((part) => [part, ...part.split(" - ")]), ...notes].find(isRoundLabel) ?? "";
  const status = statusIn(textOf(event, "status")) ?? statusIn(summary);
  const { teamA, teamB, score } = found;
  return { line, round, teamA, teamB, moment: startOf(event), ...(status ? { status } : { score }) };
}

function partsOf(text: string): string[] {
  return text
    .split(ASIDE)
    .flatMap((part) => part?.trim() || [])
    .flatMap((part) => (isRoundLabel(part) ? part.split(/ - (.*)/, 2) : part));
}

/** The whole of a text, or else what is before or after a dash in it: `Barça v Inter - Group A`. */
function matchIn(text: string): MatchLine | undefined {
  const isOfTeams = (match?: MatchLine) => match && ![match.teamA, match.teamB].some(isRoundLabel);
  return [text, text.replace(/(.*) - .*/, "$1"), text.replace(/.*? - /, "")]
    .map(parseMatchLine)
    .find(isOfTeams);
}

function startOf(event: Component): Moment | undefined {
  const property = event.getFirstProperty("dtstart");
  const written = property?.getFirstValue();
  if (!(written instanceof ICAL.Time)) return undefined;
  const named = String(property?.getFirstParameter("tzid") ?? "");
  const zone = zoneNamedIn(named.replace(/^\(.*/, ""));
  // A zone that the file defines under a name of its own, as Outlook does, is worked out by the library.
  const isDefined = !zone && written.zone.tzid !== "floating" && hasYearlyRules(written.zone.component);
  const { year, month, day, hour, minute, isDate } = isDefined
    ? written.convertToZone(ICAL.Timezone.utcTimezone)
    : written;
  const time = isDate ? undefined : { hour, minute, zone: isDefined ? "Z" : zone };
  return { date: { year, month, day }, time, text: written.toString().replace("T", " ") };
}

/** The library would count its way through a zone whose clocks change every second. */
function hasYearlyRules(zone?: Component): boolean {
  const rules = zone?.getAllSubcomponents().flatMap((part) => part.getAllProperties("rrule")) ?? [];
  return (
    rules.length <= 100 &&
    rules.every((rule) => /^FREQ=YEARLY(?:;[^,]*)?$/.test(String(rule.getFirstValue())))
  );
}

function textOf(component: Component, name: string): string {
  const value = component.getFirstPropertyValue(name);
  return typeof value === "string" ? value.slice(0, MAX_TEXT_LENGTH) : "";
}
