import { groupKey, isLive, isPeriod, type Jornada, type Period, type TableQuery } from "@quiniela/domain";
import { monthsOf } from "@quiniela/game-ui";
import { REMOTE_PATHS } from "@quiniela/site";
import { GROUP_SEGMENT, GROUPS_SEGMENT, JORNADA_SEGMENT, PERIOD_SEGMENT } from "../paths";
import { latestPlayed } from "../season/latest-played";

/** The address of a table on a tab: `jornada/{id}` or `periodo/{from}/{to}`, then `grupos` or `grupo/{name}`. */
export function tablePath(tab: string, query: TableQuery): string {
  const { group, by, from, to } = query;
  const period = tab === JORNADA_SEGMENT ? [tab, from] : [PERIOD_SEGMENT, from, to];
  const who = group ? [GROUP_SEGMENT, segmentOf(group)] : [by && GROUPS_SEGMENT];
  return [REMOTE_PATHS.standings, ...(isPeriod(query) ? period : []), ...who].filter(Boolean).join("/");
}

/**
 * The table that an address asks for, and whether the season has all that it names. What it leaves out, or names
 * wrongly, is the jornada being played or its month, and everyone or, with no period, the groups against each other.
 */
export function tableAt(
  path: string,
  jornadas: readonly Jornada[],
  groups: readonly string[],
): { query: TableQuery; isFound: boolean } {
  const segments = path.split("/").filter(Boolean).slice(1);
  const cut = segments.findIndex((segment) => segment === GROUP_SEGMENT || segment === GROUPS_SEGMENT);
  const [span, ...ids] = cut < 0 ? segments : segments.slice(0, cut);
  const [who, name] = cut < 0 ? [] : segments.slice(cut);

  const areKnown = ids.every((id) => jornadas.some((jornada) => jornada.id === id));
  const group = groups.find((known) => segmentOf(known).toLowerCase() === name?.toLowerCase());
  const isByGroup = !group && (who === GROUPS_SEGMENT || !span);
  return {
    query: {
      ...(span && periodOf(span, areKnown ? ids : [], jornadas)),
      group,
      by: isByGroup ? "group" : undefined,
    },
    isFound: areKnown && (!name || group !== undefined),
  };
}

function periodOf(span: string, [from, to]: readonly string[], jornadas: readonly Jornada[]): Period {
  const latest = jornadas.findLast(isLive) ?? latestPlayed(jornadas) ?? jornadas[0];
  if (span === JORNADA_SEGMENT) return { from: from ?? latest?.id, to: from ?? latest?.id };
  if (from) return { from, to };
  const month = monthsOf(jornadas).findLast(({ date }) => latest && date <= latest.date);
  return { from: month?.from, to: month?.to };
}

/** A dot would pass for a file's ending or a parent folder, and servers read slashes and `%` in ways of their own. */
function segmentOf(group: string): string {
  const escaped = groupKey(group).replace(/[-_./\\%]/g, (mark) => `_${mark.charCodeAt(0).toString(16)}`);
  return encodeURIComponent(escaped.replaceAll(" ", "-"));
}
