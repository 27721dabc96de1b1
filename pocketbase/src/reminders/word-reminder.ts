import { type Account, type Jornada, jornadaName } from "@quiniela/domain";
import { QUESTIONS_PATH, REMOTE_PATHS } from "@quiniela/site";
import type { Push } from "../push/create-pusher";
import { findAccount } from "../stored/accounts";
import { matchNamer } from "../teams/match-namer";
import type { ComingLock } from "./coming-locks";
import type { DueQuestion } from "./due-questions";
import { REMINDER_TEXTS } from "./reminder-texts";
import { HOUR } from "./who-to-remind";

/** What a player is about to miss. */
export interface Lack {
  /** `next` is the first to lock of the matches that are `missing`. */
  readonly picks?: { readonly jornada: Jornada; readonly next: ComingLock; readonly missing: number };
  readonly questions: readonly DueQuestion[];
}

/** In the player's language, and the same for either way. It names no prediction. */
export interface Reminder extends Push {
  readonly player: Account;
  readonly isAboutPicks: boolean;
  readonly questions: readonly string[];
}

export function wordReminder(tx: App, playerId: string, { picks, questions }: Lack): Reminder {
  const player = findAccount(tx, playerId);
  const { language } = player;
  const texts = REMINDER_TEXTS[language];
  const expires = picks ? Date.parse(picks.next.at) : Math.min(...questions.map(({ closesAt }) => closesAt));
  const when = texts.within(Math.round((expires - Date.now()) / HOUR));
  const common = {
    player,
    expires,
    isAboutPicks: Boolean(picks),
    questions: questions.map(({ text }) => text),
  };
  if (!picks) {
    return {
      ...common,
      title: texts.answersTitle(questions.length),
      body: texts.answersBody(when),
      path: QUESTIONS_PATH,
    };
  }
  const { jornada, next, missing } = picks;
  const match = jornada.lock === "match" ? matchNamer(tx, jornada.seasonId, language)(next.match) : undefined;
  const lacked = { jornada: jornadaName(jornada, language), match, missing };
  const path = `${REMOTE_PATHS.jornadas}/${jornada.id}`;
  return { ...common, title: texts.picksTitle(lacked), body: texts.picksBody(lacked, when), path };
}
