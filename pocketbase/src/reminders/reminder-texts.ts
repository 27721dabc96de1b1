import type { Language } from "@quiniela/domain";

interface Picks {
  readonly jornada: string;
  /** Where matches lock one by one: the first to lock of those that are missing. */
  readonly match?: string;
  readonly missing: number;
}

interface ReminderTexts {
  /** The server knows nobody's time zone, so a reminder names no time of day. */
  within(hours: number): string;
  picksTitle(picks: Picks): string;
  picksBody(picks: Picks, when: string): string;
  answersTitle(count: number): string;
  answersBody(when: string): string;
  readonly toAnswer: string;
  readonly alsoToAnswer: string;
  readonly toStop: string;
}

export const REMINDER_TEXTS: Readonly<Record<Language, ReminderTexts>> = {
  ca: {
    within: (hours) => (hours < 2 ? "molt aviat" : `d'aquí a unes ${hours} hores`),
    picksTitle: ({ jornada, missing }) =>
      `${jornada}: ${missing === 1 ? "et falta 1 pronòstic" : `et falten ${missing} pronòstics`}`,
    picksBody: ({ jornada, match }, when) =>
      `${match ?? `«${jornada}»`} es tanca ${when} i encara no l'has ${match ? "pronosticat" : "completat"}.`,
    answersTitle: (count) =>
      count === 1 ? "Et falta 1 pregunta extra" : `Et falten ${count} preguntes extra`,
    answersBody: (when) => `El termini s'acaba ${when}.`,
    toAnswer: "Encara et falta respondre:",
    alsoToAnswer: "També et falta respondre, i queda menys d'un dia:",
    toStop: "Per deixar de rebre aquests recordatoris:",
  },
  es: {
    within: (hours) => (hours < 2 ? "muy pronto" : `dentro de unas ${hours} horas`),
    picksTitle: ({ jornada, missing }) =>
      `${jornada}: ${missing === 1 ? "te falta 1 pronóstico" : `te faltan ${missing} pronósticos`}`,
    picksBody: ({ jornada, match }, when) =>
      `${match ?? `«${jornada}»`} se cierra ${when} y aún no ${match ? "lo has pronosticado" : "la has completado"}.`,
    answersTitle: (count) =>
      count === 1 ? "Te falta 1 pregunta extra" : `Te faltan ${count} preguntas extra`,
    answersBody: (when) => `El plazo termina ${when}.`,
    toAnswer: "Aún te falta responder:",
    alsoToAnswer: "También te falta responder, y queda menos de un día:",
    toStop: "Para dejar de recibir estos recordatorios:",
  },
  en: {
    within: (hours) => (hours < 2 ? "very soon" : `in about ${hours} hours`),
    picksTitle: ({ jornada, missing }) =>
      `${jornada}: ${missing === 1 ? "1 match" : `${missing} matches`} to predict`,
    picksBody: ({ jornada, match }, when) =>
      `${match ?? jornada} closes ${when}, and you have not ${match ? "predicted" : "finished"} it.`,
    answersTitle: (count) =>
      count === 1 ? "1 bonus question to answer" : `${count} bonus questions to answer`,
    answersBody: (when) => `The deadline is ${when}.`,
    toAnswer: "You have yet to answer:",
    alsoToAnswer: "You also have less than a day to answer:",
    toStop: "To stop these reminders:",
  },
};
