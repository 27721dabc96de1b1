import { asItStands } from "@quiniela/domain";
import { rankPlayers, type StandingsRow, tallyJornada } from "@quiniela/scoring-engine";
import type { Reveal } from "./reveal";

/** The table of one jornada alone, with its live scores as they stand. */
export function jornadaTable({ jornada, sheet, players, scorer }: Reveal): StandingsRow[] {
  return rankPlayers(scorer, players, [tallyJornada(scorer, players, { ...asItStands(jornada), sheet })]);
}
