import type { Language } from "@quiniela/domain";
import type { Mail } from "./send-mail";

interface Addressed {
  readonly name: string;
  readonly url: string;
}

interface Notice extends Addressed {
  /** The texts of the unanswered questions that close within a day. */
  readonly questions: readonly string[];
  /** Whole hours to the deadline. The server knows nobody's time zone, so a mail names no time of day. */
  readonly hours: number;
  readonly stopUrl: string;
}

interface Reminder extends Notice {
  readonly jornada: string;
  /** Where matches lock one by one: the first to lock of those that are missing. */
  readonly match?: string;
  readonly missing: number;
}

interface MailTexts {
  password(values: Addressed & { readonly pool: string }): Mail;
  reminder(values: Reminder): Mail;
  questions(values: Notice): Mail;
}

const mail = (subject: string, ...paragraphs: string[]): Mail => ({
  subject,
  text: `${paragraphs.join("\n\n")}\n`,
});

/** A paragraph that lists some texts, unless there are none. */
const listed = (heading: string, texts: readonly string[]): string[] =>
  texts.length > 0 ? [[heading, ...texts].join("\n- ")] : [];

export const MAIL_TEXTS: Readonly<Record<Language, MailTexts>> = {
  ca: {
    password: ({ pool, name, url }) =>
      mail(
        `${pool}: tria una contrasenya nova`,
        `Hola, ${name},`,
        `Amb aquest enllaç pots triar una contrasenya nova. Serveix una sola vegada i caduca d'aquí a una hora.\n${url}`,
        "Si no l'has demanat tu, no cal que facis res: la teva contrasenya no ha canviat.",
      ),
    reminder: ({ name, jornada, match, missing, questions, hours, url, stopUrl }) =>
      mail(
        `${jornada}: ${missing === 1 ? "et falta 1 pronòstic" : `et falten ${missing} pronòstics`}`,
        `Hola, ${name},`,
        `${match ?? `«${jornada}»`} es tanca ${hours < 2 ? "molt aviat" : `d'aquí a unes ${hours} hores`} i encara no l'has ${match ? "pronosticat" : "completat"}.\n${url}`,
        ...listed("També et falta respondre, i queda menys d'un dia:", questions),
        `Per deixar de rebre aquests recordatoris:\n${stopUrl}`,
      ),
    questions: ({ name, questions, hours, url, stopUrl }) =>
      mail(
        questions.length === 1
          ? "Et falta 1 pregunta extra"
          : `Et falten ${questions.length} preguntes extra`,
        `Hola, ${name},`,
        ...listed("Encara et falta respondre:", questions),
        `El termini s'acaba ${hours < 2 ? "molt aviat" : `d'aquí a unes ${hours} hores`}.\n${url}`,
        `Per deixar de rebre aquests recordatoris:\n${stopUrl}`,
      ),
  },
  es: {
    password: ({ pool, name, url }) =>
      mail(
        `${pool}: elige una nueva contraseña`,
        `Hola, ${name}:`,
        `Con este enlace puedes elegir una nueva contraseña. Sirve una sola vez y caduca dentro de una hora.\n${url}`,
        "Si no lo has pedido tú, no hace falta que hagas nada: tu contraseña no ha cambiado.",
      ),
    reminder: ({ name, jornada, match, missing, questions, hours, url, stopUrl }) =>
      mail(
        `${jornada}: ${missing === 1 ? "te falta 1 pronóstico" : `te faltan ${missing} pronósticos`}`,
        `Hola, ${name}:`,
        `${match ?? `«${jornada}»`} se cierra ${hours < 2 ? "muy pronto" : `dentro de unas ${hours} horas`} y aún no ${match ? "lo has pronosticado" : "la has completado"}.\n${url}`,
        ...listed("También te falta responder, y queda menos de un día:", questions),
        `Para dejar de recibir estos recordatorios:\n${stopUrl}`,
      ),
    questions: ({ name, questions, hours, url, stopUrl }) =>
      mail(
        questions.length === 1
          ? "Te falta 1 pregunta extra"
          : `Te faltan ${questions.length} preguntas extra`,
        `Hola, ${name}:`,
        ...listed("Aún te falta responder:", questions),
        `El plazo termina ${hours < 2 ? "muy pronto" : `dentro de unas ${hours} horas`}.\n${url}`,
        `Para dejar de recibir estos recordatorios:\n${stopUrl}`,
      ),
  },
  en: {
    password: ({ pool, name, url }) =>
      mail(
        `${pool}: choose a new password`,
        `Hello ${name},`,
        `This link lets you choose a new password. It works once, and expires in an hour.\n${url}`,
        "If you did not ask for it, there is nothing to do: your password has not changed.",
      ),
    reminder: ({ name, jornada, match, missing, questions, hours, url, stopUrl }) =>
      mail(
        `${jornada}: ${missing === 1 ? "1 match" : `${missing} matches`} to predict`,
        `Hello ${name},`,
        `${match ?? jornada} closes ${hours < 2 ? "very soon" : `in about ${hours} hours`}, and you have not ${match ? "predicted" : "finished"} it.\n${url}`,
        ...listed("You also have less than a day to answer:", questions),
        `To stop these reminders:\n${stopUrl}`,
      ),
    questions: ({ name, questions, hours, url, stopUrl }) =>
      mail(
        questions.length === 1
          ? "1 bonus question to answer"
          : `${questions.length} bonus questions to answer`,
        `Hello ${name},`,
        ...listed("You have yet to answer:", questions),
        `The deadline is ${hours < 2 ? "very soon" : `in about ${hours} hours`}.\n${url}`,
        `To stop these reminders:\n${stopUrl}`,
      ),
  },
};
