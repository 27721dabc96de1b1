import { isObject, type Jornada, Refusal } from "@quiniela/domain";

/** The jornadas after `{ [old]: new }` is applied to their types. One that it leaves alone is the same object. */
export function renameTypes(jornadas: readonly Jornada[], renamedTypes: unknown = {}): Jornada[] {
  const entries = isObject(renamedTypes) ? Object.entries(renamedTypes) : undefined;
  if (!entries?.every(([, name]) => typeof name === "string")) {
    throw new Refusal("invalid_body", { field: "renamedTypes" });
  }
  const names = new Map(entries as [string, string][]);
  return jornadas.map((jornada) => {
    const type = names.get(jornada.type) ?? jornada.type;
    return type === jornada.type ? jornada : { ...jornada, type };
  });
}
