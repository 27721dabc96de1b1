import { isLocked, Refusal } from "@quiniela/domain";
import { isOperator } from "../access";
import { findJornada } from "../stored/jornadas";

/** The view rule lets in any pick of a jornada that has a lock due. Only that of a locked match may leave. */
export function hideOpenPick(event: RecordEvent): void {
  const { app, auth, record } = event;
  const jornada = findJornada(app, record.getString("jornadaId"));
  const isShown = jornada.matches.some(
    (match) => match.id === record.getString("matchId") && isLocked(jornada, match),
  );
  if (!isShown && record.getString("playerId") !== auth?.id && !isOperator(event))
    throw new Refusal("not_found");
  event.next();
}
