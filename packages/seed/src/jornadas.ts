import { jornadaFromRecord } from "@quiniela/api";
import type { Jornada, JornadaDraft, PickChanges } from "@quiniela/domain";
import type PocketBase from "pocketbase";

export async function createJornada(admin: PocketBase, draft: JornadaDraft): Promise<Jornada> {
  return jornadaFromRecord(await admin.collection<Jornada>("jornadas").create(draft));
}

export async function readJornada(client: PocketBase, id: string): Promise<Jornada> {
  return jornadaFromRecord(await client.collection<Jornada>("jornadas").getOne(id));
}

export async function saveScores(
  client: PocketBase,
  jornadaId: string,
  kind: "predictions" | "results" | "live",
  scores: PickChanges,
  joker?: string | null,
): Promise<void> {
  await client.send(`/api/quiniela/jornadas/${jornadaId}/${kind}`, {
    method: "PATCH",
    body: { scores, joker },
  });
}
