import { type Account, type Jornada, jornadaName } from "@quiniela/domain";
import { LINK_PATHS, QUESTIONS_PATH, REMOTE_PATHS } from "@quiniela/site";
import { MAIL_TEXTS } from "../mail/mail-texts";
import type { Mail } from "../mail/send-mail";
import { linkTo } from "../platform/links";
import { findAccount } from "../stored/accounts";
import { matchNamer } from "../teams/match-namer";
import type { ComingLock } from "./coming-locks";
import type { DueQuestion } from "./due-questions";
import { STOP_MAIL_ROUTE, stopTokenOf } from "./reminder-settings";
import { HOUR } from "./who-to-remind";

export interface Reminder {
  readonly email: string;
  readonly mail: Mail;
}

interface Lack {
  readonly jornada: Jornada;
  /** The first to lock of the matches that are `missing`. */
  readonly next: ComingLock;
  readonly missing: number;
  readonly questions: readonly DueQuestion[];
}

export function aboutJornada(
  tx: App,
  playerId: string,
  { jornada, next, missing, questions }: Lack,
): Reminder {
  return compose(tx, playerId, ({ firstName, language }, stopUrl) =>
    MAIL_TEXTS[language].reminder({
      name: firstName,
      jornada: jornadaName(jornada, language),
      match: jornada.lock === "match" ? matchNamer(tx, jornada.seasonId, language)(next.match) : undefined,
      missing,
      questions: questions.map(({ text }) => text),
      hours: hoursTo(Date.parse(next.at)),
      url: linkTo(tx, REMOTE_PATHS.jornadas),
      stopUrl,
    }),
  );
}

export function aboutQuestions(tx: App, playerId: string, questions: readonly DueQuestion[]): Reminder {
  return compose(tx, playerId, ({ firstName, language }, stopUrl) =>
    MAIL_TEXTS[language].questions({
      name: firstName,
      questions: questions.map(({ text }) => text),
      hours: hoursTo(Math.min(...questions.map(({ closesAt }) => closesAt))),
      url: linkTo(tx, QUESTIONS_PATH),
      stopUrl,
    }),
  );
}

function compose(tx: App, playerId: string, word: (player: Account, stopUrl: string) => Mail): Reminder {
  const player = findAccount(tx, playerId);
  const token = stopTokenOf(tx, playerId);
  const headers = {
    "List-Unsubscribe": `<${linkTo(tx, `${STOP_MAIL_ROUTE}/${token}`)}>`,
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
  const mail = word(player, linkTo(tx, `${LINK_PATHS.stopMail}#${token}`));
  return { email: player.email, mail: { ...mail, headers } };
}

function hoursTo(time: number): number {
  return Math.round((time - Date.now()) / HOUR);
}
