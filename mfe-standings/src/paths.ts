import { REMOTE_PATHS } from "@quiniela/site";

export { RECAP_SEGMENT, recapPath } from "@quiniela/site";

export const PLAYER_SEGMENT = "jugador";
export const JORNADA_SEGMENT = "jornada";
export const PERIOD_SEGMENT = "periodo";
export const GROUPS_SEGMENT = "grupos";
export const GROUP_SEGMENT = "grupo";

export function playerPath(playerId: string): string {
  return `${REMOTE_PATHS.standings}/${PLAYER_SEGMENT}/${playerId}`;
}
