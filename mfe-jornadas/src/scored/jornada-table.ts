import { provisional, remember, resultOf, tallying } from "@quiniela/host";
import { rankPlayers, type StandingsRow, type Tally } from "@quiniela/scoring-engine";
import type { Reveal } from "./reveal";

/** The table of one jornada alone, with its live scores as they stand. */
export function jornadaTable({ jornada, sheet, players, scorer }: Reveal): readonly StandingsRow[] {
  return tableOf(resultOf(tallying(provisional(jornada), sheet, players, scorer)), scorer, players);
}

const tableOf = remember((tally: Tally, scorer: Reveal["scorer"], players: Reveal["players"]) =>
  rankPlayers(scorer, players, [tally]),
);
