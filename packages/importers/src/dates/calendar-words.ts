import { foldName } from "@quiniela/scoring-engine";

const MONTHS = [
  "january enero gener",
  "february febrero",
  "march marzo",
  "april abril",
  "mayo maig",
  "june junio juny",
  "july julio juliol",
  "august agosto",
  "september septiembre setiembre setembre",
  "october octubre",
  "november noviembre novembre",
  "december diciembre desembre",
];

const WEEKDAYS = [
  "sunday domingo diumenge dg",
  "monday lunes dilluns dl",
  "tuesday martes dimarts dt",
  "wednesday miercoles dimecres dc",
  "thursday jueves dijous dj",
  "friday viernes divendres dv",
  "saturday sabado dissabte ds",
];

/** From 1, or 0 if the word is no month in English, Spanish or Catalan. */
export function monthOf(word: string): number {
  return indexIn(MONTHS, word) + 1;
}

/** From 0 for Sunday, or -1. */
export function weekdayOf(word: string): number {
  return indexIn(WEEKDAYS, word);
}

function indexIn(list: readonly string[], word: string): number {
  const folded = foldName(word);
  const fits = (name: string) => name === folded || (folded.length >= 3 && name.startsWith(folded));
  return list.findIndex((names) => names.split(" ").some(fits));
}

const RELATIVE = /^(?:today|tonight|tomorrow|hoy|manana|avui|dema|dia|day)$/;

/** Whether a text that could not be read may be the heading of a day. One with two sides is more likely a match. */
export function mayBeDate(text: string): boolean {
  const folded = foldName(text);
  if (/[a-z.] (?:[-–—]|vs?\.?|\d ?- ?\d) [a-z]/.test(folded))
    return weekdayOf(folded.split(/[^a-z]/)[0] ?? "") !== -1;
  const isDateWord = (word: string) =>
    RELATIVE.test(word) || weekdayOf(word) !== -1 || (monthOf(word) > 0 && /\d/.test(folded));
  return (
    /^\W*\d\d?\W*$|\d[/.]\d|\d-\d+-\d|\d(?:st|nd|rd|th)$/.test(folded) ||
    folded.split(/[^a-z]+/).some(isDateWord)
  );
}
