import { renewSheet } from "../jornadas/save-jornada";
import { execute } from "../platform/sql";
import { touchRoster } from "../seasons/roster";
import { dropLeaversAnswers } from "../stored/answers";
import { jornadasPickedBy } from "../stored/jornadas";

/**
 * Takes a member, their picks, answers and payments out of the pool. A finished season keeps its own. The caller
 * first either keeps them for an undo, or forgets them.
 */
export function dropMember(
  tx: App,
  id: string,
  deleteRecord = () => tx.delete(tx.findRecordById("users", id)),
): void {
  const picked = jornadasPickedBy(tx, id);
  execute(tx, "DELETE FROM predictions WHERE playerId = {:id}", { id });
  execute(tx, "DELETE FROM payments WHERE memberId = {:id}", { id });
  for (const jornada of picked) renewSheet(tx, jornada);
  deleteRecord();
  dropLeaversAnswers(tx);
  touchRoster(tx);
}
