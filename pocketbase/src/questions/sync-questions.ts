import type { SyncReply } from "@quiniela/api";
import { epochOf } from "../platform/epoch";
import { hashOf } from "../platform/reply";
import { selectText } from "../platform/sql";
import { answersOf } from "../stored/answers";
import { questionsIn } from "../stored/questions";

const REVISIONS = "SELECT group_concat(id || revision) FROM questions WHERE seasonId = {:seasonId}";

/** A season's questions go only to a client that does not hold them as they are. */
export function syncQuestions(
  app: App,
  playerId: string,
  seasonId: string,
  knownVersion: unknown,
): Pick<SyncReply, "questionsVersion" | "questions" | "answers"> {
  const revisions = selectText(app, REVISIONS, { seasonId });
  if (!revisions) return knownVersion ? { questions: [] } : {};
  const questionsVersion = hashOf(epochOf(app) + revisions);
  return {
    questionsVersion,
    questions: questionsVersion === knownVersion ? undefined : questionsIn(app, seasonId),
    answers: answersOf(app, playerId, seasonId),
  };
}
