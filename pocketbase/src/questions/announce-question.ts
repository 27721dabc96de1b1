import type { Question } from "@quiniela/domain";
import { touchRoster } from "../seasons/roster";
import { announceSeason } from "../stored/announce-season";
import { findSeason } from "../stored/seasons";

/** Sends clients to fetch a question that has changed. Its points, if it has or had any, travel with the roster. */
export function announceQuestion(tx: App, question: Question, before = question): void {
  announceSeason(tx, findSeason(tx, question.seasonId).season);
  if (question.decided || before.decided) touchRoster(tx);
}
