import { asItStands, isLive, type Jornada } from "@quiniela/domain";
import { remember } from "./remember";
import { useJornadas } from "./store-hooks";

/** What a screen makes of a jornada's live scores. */
export type JornadaView = (jornada: Jornada) => Jornada;

const lastConfirmed = new Map<string, Jornada>();

/** Without its live scores. It stays the same object from goal to goal, so nothing is worked out again. */
export const confirmed: JornadaView = remember((jornada: Jornada) => {
  if (!isLive(jornada)) return jornada;
  const last = lastConfirmed.get(jornada.id);
  const next = { ...jornada, matches: jornada.matches.map(({ live: _provisional, ...match }) => match) };
  if (last && JSON.stringify(last) === JSON.stringify({ ...next, revision: last.revision })) return last;
  lastConfirmed.set(jornada.id, next);
  return next;
});

/** With its live scores as results. */
export const provisional: JornadaView = remember((jornada: Jornada) =>
  isLive(jornada) ? asItStands(jornada) : jornada,
);

const sameList = remember((_view: JornadaView, _length: number, ...jornadas: Jornada[]) => jornadas);

/** The season's jornadas in one view. It is the same list for as long as each of them is the same. */
export function useJornadasAs(view: JornadaView): readonly Jornada[] {
  const jornadas = useJornadas();
  return sameList(view, jornadas.length, ...jornadas.map((jornada) => view(jornada)));
}
