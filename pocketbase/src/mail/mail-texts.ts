import type { Mail } from "@quiniela/api/internal";
import type { Language } from "@quiniela/domain";

interface MailTexts {
  hello(name: string): string;
  password(values: { readonly pool: string; readonly url: string }): readonly [subject: string, ...string[]];
}

export const MAIL_TEXTS: Readonly<Record<Language, MailTexts>> = {
  ca: {
    hello: (name) => `Hola, ${name},`,
    password: ({ pool, url }) => [
      `${pool}: tria una contrasenya nova`,
      `Amb aquest enllaç pots triar una contrasenya nova. Serveix una sola vegada i caduca d'aquí a una hora.\n${url}`,
      "Si no l'has demanat tu, no cal que facis res: la teva contrasenya no ha canviat.",
    ],
  },
  es: {
    hello: (name) => `Hola, ${name}:`,
    password: ({ pool, url }) => [
      `${pool}: elige una nueva contraseña`,
      `Con este enlace puedes elegir una nueva contraseña. Sirve una sola vez y caduca dentro de una hora.\n${url}`,
      "Si no lo has pedido tú, no hace falta que hagas nada: tu contraseña no ha cambiado.",
    ],
  },
  en: {
    hello: (name) => `Hello ${name},`,
    password: ({ pool, url }) => [
      `${pool}: choose a new password`,
      `This link lets you choose a new password. It works once, and expires in an hour.\n${url}`,
      "If you did not ask for it, there is nothing to do: your password has not changed.",
    ],
  },
};

/** A mail that greets its reader. */
export function mailFor(
  { firstName, language }: { readonly firstName: string; readonly language: Language },
  subject: string,
  ...paragraphs: string[]
): Mail {
  return { subject, text: `${[MAIL_TEXTS[language].hello(firstName), ...paragraphs].join("\n\n")}\n` };
}
