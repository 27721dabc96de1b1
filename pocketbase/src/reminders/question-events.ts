import { type Language, type Question, takesAnswers } from "@quiniela/domain";
import { calendarEvent } from "./calendar-event";

const TITLES: Readonly<Record<Language, string>> = {
  ca: "es tanquen preguntes extra",
  es: "se cierran preguntas extra",
  en: "bonus questions close",
};

/** One entry of the calendar for all the questions that close together. */
export function questionEvents(
  questions: readonly Question[],
  pool: string,
  language: Language,
  url: string,
): string[] {
  return questions.flatMap((question) => {
    const { id, revision, date: at } = question;
    const together = questions.filter(({ date }) => date === at);
    if (question !== together[0]) return [];
    const lines = together.map(({ text }) => text);
    const hasAlarm = together.some((one) => takesAnswers(one, Date.now()));
    return calendarEvent({ id, revision, at, title: `${pool}: ${TITLES[language]}`, lines, url, hasAlarm });
  });
}
