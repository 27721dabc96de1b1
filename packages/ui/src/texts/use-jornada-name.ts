import type { Jornada } from "@quiniela/domain";

function nameOf({ name }: Pick<Jornada, "name">): string {
  return name;
}

/** Returns a function that names a jornada for its reader. */
export function useJornadaName(): (jornada: Pick<Jornada, "name">) => string {
  return nameOf;
}
