import type { Jornada } from "@quiniela/domain";
import type { Client, Rig } from "@quiniela/test-rig";

/** The table of `anaPicks` with no result, with 2-1, and with another home win. */
export const LEVEL = ["1 Admin 0 0 0", "1 Ana 0 0 0"];
export const EXACT = ["1 Ana 1 0 8", "2 Admin 0 0 0"];
export const OUTCOME = ["1 Ana 0 1 4", "2 Admin 0 0 0"];

export async function setPublic({ admin }: Rig, isPublic: boolean): Promise<void> {
  const { id } = await admin.collection("seasons").getFirstListItem("");
  await admin.collection("seasons").update(id, { isPublic });
}

/** A public pool where Ana has picked 2-1. */
export async function anaPicks(rig: Rig): Promise<{ ana: Client; jornada: Jornada }> {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  await setPublic(rig, true);
  return { ana, jornada };
}
