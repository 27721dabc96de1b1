import type { Jornada, Match } from "@quiniela/domain";
import { useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { byKickoff } from "./by-kickoff";
import { MatchGroup } from "./match-group";

interface MatchDaysProps {
  readonly jornada: Jornada;
  readonly matches: readonly Match[];
  readonly hasColumns?: boolean;
  /** `time` is the match's own, where the day's heading has none. */
  readonly children: (match: Match, time?: string) => ReactNode;
}

/** Matches to come, in a card a day. */
export function MatchDays({ jornada, matches, hasColumns, children }: MatchDaysProps): ReactNode {
  const { day, time, longDate } = useFormats();
  const startOf = (match: Match) => match.kickoff ?? jornada.date;
  const days = new Map<string, Match[]>();
  for (const match of byKickoff(jornada, matches)) {
    const name = day(startOf(match));
    days.set(name, [...(days.get(name) ?? []), match]);
  }

  return [...days].map(([name, ofTheDay]) => {
    const [start, ...others] = new Set(ofTheDay.map(startOf));
    const shared = others.length === 0 && start;
    return (
      <MatchGroup
        key={name}
        title={shared ? longDate(shared) : name}
        matches={ofTheDay}
        hasColumns={hasColumns}
      >
        {(match) => children(match, shared ? undefined : time(startOf(match)))}
      </MatchGroup>
    );
  });
}
