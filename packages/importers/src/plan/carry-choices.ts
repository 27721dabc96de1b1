import { teamsIn } from "@quiniela/domain";
import type { ReadJornada } from "../reading";
import { pairingKey, teamKey } from "../team-key";
import type { Choices } from "./plan";

/** The choices made about a source, for the same source once edited. Each follows its subject, or goes with it. */
export function carryChoices(
  choices: Choices,
  from: readonly ReadJornada[],
  to: readonly ReadJornada[],
): Choices {
  const spellings = new Set(teamsIn(to).map(teamKey));
  const { aliases, types, dates, scores } = choices;
  return {
    ...choices,
    ...(aliases && { aliases: aliases.filter(({ spelling }) => spellings.has(teamKey(spelling))) }),
    ...(types && { types: rekey(types, jornadaKeys(from), jornadaKeys(to)) }),
    ...(dates && { dates: rekey(dates, jornadaKeys(from), jornadaKeys(to)) }),
    ...(scores && { scores: rekey(scores, matchKeys(from), matchKeys(to)) }),
  };
}

/** By a plan's key, which is a place in the source: what is there. */
type Subjects = ReadonlyMap<string, string>;

function jornadaKeys(source: readonly ReadJornada[]): Subjects {
  return new Map(source.map(({ name }, index) => [`new-${index + 1}`, name]));
}

function matchKeys(source: readonly ReadJornada[]): Subjects {
  const subjects = source.flatMap(({ name, matches }) =>
    matches.map((match) => JSON.stringify([name, pairingKey(match), match.result])),
  );
  return new Map(subjects.map((subject, index) => [String(index), subject]));
}

/** A key that is no place in the source is a stored jornada's id, and stays. */
function rekey<T>(chosen: Readonly<Record<string, T>>, from: Subjects, to: Subjects): Record<string, T> {
  const keys = new Map([...to].map(([key, subject]) => [subject, key]));
  return Object.fromEntries(
    Object.entries(chosen).flatMap(([key, value]) => {
      const subject = from.get(key);
      const now = subject === undefined ? key : keys.get(subject);
      return now === undefined ? [] : [[now, value]];
    }),
  );
}
