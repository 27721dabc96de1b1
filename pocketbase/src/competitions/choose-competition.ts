import { parseCompetitionChoice } from "@quiniela/importers/competitions";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { announceSeason } from "../stored/announce-season";
import { findWritableSeason } from "../stored/seasons";

const STORE = "UPDATE seasons SET competitionChoice = {:choice} WHERE id = {:id}";

/** Replaces the current season's choice. Its revision rises, since a preview made before is no longer true. */
export function chooseCompetition(event: RequestEvent): void {
  const choice = parseCompetitionChoice(readBody(event));
  inTransaction(event.app, (tx) => {
    const season = findWritableSeason(tx);
    execute(tx, STORE, { id: season.id, choice: JSON.stringify(choice) });
    announceSeason(tx, season);
  });
  replyJson(event, choice);
}
