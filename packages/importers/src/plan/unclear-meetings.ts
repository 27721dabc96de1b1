import type { Jornada, Match } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";
import { groupBy } from "../group-by";
import type { ReadJornada } from "../reading";
import { pairingKey } from "../team-key";
import { isBare, isChosen, placeIncoming, placeStored } from "./link-matches";
import { nameTeams, renameTeams } from "./name-teams";
import type { Choices, ImportTarget } from "./plan";

/** A result with no round or date, for teams that meet more than once at that ground. */
export interface MeetingQuestion {
  readonly score: Score;
  readonly meetings: readonly { readonly match: Match; readonly jornada: Jornada }[];
  /** The id of the meeting that `Choices.meetings` gives it. */
  readonly chosen?: string;
}

/** The lines to ask about. One that repeats a stored result is not, unless another meeting waits for its own. */
export function unclearMeetings(
  source: readonly ReadJornada[],
  target: ImportTarget,
  choices: Choices,
): MeetingQuestion[] {
  const { ofSource } = nameTeams(source, target, { aliases: choices.aliases });
  const byPairing = groupBy(placeStored(target.jornadas), ({ match }) => pairingKey(match));
  return placeIncoming(source).flatMap((item) => {
    const score = item.match.result;
    const meetings = byPairing.get(pairingKey(renameTeams(item.match, ofSource))) ?? [];
    if (!score || !isBare(item) || meetings.length < 2) return [];
    const isKnown = meetings.some(({ match }) => sameScore(match.result, score));
    const isAwaited = meetings.some(({ match, time }) => !match.result && time <= target.now);
    const chosen = meetings.find((twin) => isChosen(item, twin, choices.meetings))?.match.id;
    return isKnown && !isAwaited ? [] : [{ score, meetings, chosen }];
  });
}
