import type { ScoreChanges } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";

export async function savePredictions(
  { server, pool }: Host,
  jornadaId: string,
  scores: ScoreChanges,
): Promise<void> {
  await server.call(`/api/quiniela/jornadas/${jornadaId}/predictions`, { method: "PATCH", body: { scores } });
  pool.confirmPicks(scores);
}
