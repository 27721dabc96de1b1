import type { Jornada } from "@quiniela/domain";

const LAST = 5;

export type FormMark = "won" | "drew" | "lost";

/** How each team's last five matches of the season went, the oldest first, by the team's stored name. */
export function formsOf(jornadas: readonly Jornada[]): ReadonlyMap<string, readonly FormMark[]> {
  const played = jornadas
    .flatMap(({ date, matches }) =>
      matches.map((match) => ({ match, at: Date.parse(match.kickoff ?? date) })),
    )
    .sort((a, b) => a.at - b.at);
  const forms = new Map<string, FormMark[]>();

  function add(team: string, lead: number): void {
    const mark = lead === 0 ? "drew" : lead > 0 ? "won" : "lost";
    forms.set(team, [...(forms.get(team) ?? []), mark].slice(-LAST) as FormMark[]);
  }

  for (const { match } of played) {
    if (!match.result || match.status === "void") continue;
    const lead = match.result.teamA - match.result.teamB;
    add(match.teamA, lead);
    add(match.teamB, -lead);
  }
  return forms;
}
