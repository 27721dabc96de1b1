import type { Jornada } from "@quiniela/domain";
import { groupBy } from "../group-by";
import type { ReadJornada, ReadMatch } from "../reading";
import { type Incoming, isSameRound, SAME_DATES, type Stored } from "./link-matches";

/**
 * The stored jornada that takes the new matches of a source's jornada: the one that holds most of its
 * other matches, or else the same round on the same dates. A jornada with neither is new.
 */
export function findHomes(
  incoming: readonly Incoming[],
  stored: readonly Stored[],
  links: ReadonlyMap<ReadMatch, Stored>,
): Map<ReadJornada, Jornada> {
  const homes = new Map<ReadJornada, Jornada>();
  for (const [jornada, items] of groupBy(incoming, (item) => item.jornada)) {
    const twins = items.flatMap(({ match }) => links.get(match) ?? []);
    const [most = []] = [...groupBy(twins, (twin) => twin.jornada).values()].sort(
      (a, b) => b.length - a.length,
    );
    const home = isHome(most, items) ? most[0] : stored.find((twin) => isSameOccasion(items[0], twin));
    if (home) homes.set(jornada, home.jornada);
  }
  return homes;
}

/** One postponed match that is played among the next round's does not pull that round into its own. */
function isHome(twins: readonly Stored[], items: readonly Incoming[]): boolean {
  const [twin] = twins;
  if (!twin) return false;
  const isMost = twins.length * 2 >= Math.min(items.length, twin.jornada.matches.length);
  return isMost || isSameRound(items[0]?.round, twin.round) === true;
}

function isSameOccasion(item: Incoming | undefined, twin: Stored): boolean {
  if (!item?.jornada.isNamed || Math.abs(item.time - twin.time) > 2 * SAME_DATES) return false;
  return isSameRound(item.round, twin.round) ?? item.jornada.name === twin.jornada.name;
}
