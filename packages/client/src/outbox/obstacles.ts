import { isLocked, type Jornada, lockTimeOf, type Season, spendsJoker, takesJokers } from "@quiniela/domain";
import type { OwnPicks } from "../replica/own-picks";
import { type Draft, isHalf, isOfJornada, type JornadaChoice, readPick } from "./draft";

/** Why the server would not take a choice, going by its jornada and where that has its joker. */
export function obstacleTo(
  choice: JornadaChoice,
  season: Season,
  jornada: Jornada | undefined,
  joker: string | undefined,
): "late" | "gone" | undefined {
  const matchOf = (id?: string) => jornada?.matches.find((match) => match.id === id);
  const match = matchOf(choice.match?.id);
  if (!jornada || (choice.match && !match)) return "gone";
  if (match && isLocked(jornada, match)) return "late";
  if (choice.kind === "pick") {
    return choice.pick && "outcome" in choice.pick !== (season.pick === "outcome") ? "gone" : undefined;
  }
  if (!season.hasJokers || !takesJokers(jornada)) return "gone";
  const holder = matchOf(joker);
  return (holder && spendsJoker(jornada, holder)) || jornada.isClosed ? "late" : undefined;
}

/** The drafts that the next save of a jornada can carry. */
export function readyIn(
  jornada: Jornada,
  drafts: readonly Draft[],
  season: Season,
  own: OwnPicks,
): Draft<JornadaChoice>[] {
  const joker = own.jokers.get()[jornada.id];
  const ready = drafts
    .filter(isOfJornada)
    .filter(
      ({ choice, loss }) =>
        choice.jornadaId === jornada.id &&
        !loss &&
        !isHalf(choice) &&
        !obstacleTo(choice, season, jornada, joker),
    );

  function willHavePick(matchId: string): boolean {
    for (const { choice } of ready) {
      if (choice.kind === "pick" && choice.match.id === matchId) return readPick(choice.pick) !== null;
    }
    return matchId in own.picks.get();
  }

  return ready.filter(
    ({ choice }) => choice.kind === "pick" || !choice.match || willHavePick(choice.match.id),
  );
}

/** When time will first stop one of these drafts, in milliseconds. A joker stops with the match that it leaves too. */
export function deadlineOf(
  jornada: Jornada,
  drafts: readonly Draft<JornadaChoice>[],
  joker: string | undefined,
): number {
  const ids = drafts.flatMap(({ choice }) => [choice.match?.id, choice.kind === "joker" && joker]);
  const times = jornada.matches
    .filter((match) => ids.includes(match.id) && !isLocked(jornada, match))
    .flatMap((match) => lockTimeOf(jornada, match) ?? []);
  return Math.min(...times.map(Date.parse));
}
