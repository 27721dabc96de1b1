import { lockedAt } from "@quiniela/domain";
import { classic } from "@quiniela/scoring-engine";
import { isWritten, planImport, suggestAliases } from "../src";
import { NOW, read } from "./samples";

/** A season in memory, which stores a plan as the server does. */
export function emptySeason() {
  let ids = 0;
  const season = {
    jornadas: [],
    aliases: [],
    resultSources: {},
    types: classic.types,
    now: NOW,
    plan: async (source, choices, options) =>
      planImport((await read(source, options)).jornadas, season, choices),
    suggest: async (source, options) => suggestAliases((await read(source, options)).jornadas, season),
    async import(source, choices, options) {
      const plan = await season.plan(source, choices, options);
      for (const { before, name, type, date, lock, isClosed, matches } of plan.jornadas.filter(isWritten)) {
        const stored = matches.map(({ after, resultSource }) => {
          const id = after.id ?? `m${++ids}`;
          if (resultSource) season.resultSources[id] = resultSource;
          return { ...after, id };
        });
        const id = before?.id ?? `j${++ids}`;
        const jornada = lockedAt({ id, name, type, date, lock, isClosed, matches: stored }, season.now);
        season.jornadas = before
          ? season.jornadas.map((old) => (old.id === before.id ? jornada : old))
          : [...season.jornadas, jornada];
      }
      season.aliases.push(...plan.aliases);
      return plan;
    },
  };
  return season;
}
