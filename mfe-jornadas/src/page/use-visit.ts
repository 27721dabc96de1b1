import { useHost, useStore } from "@quiniela/host";
import { useEffect, useState } from "react";
import { type LastVisit, readLastVisit, recordVisit } from "../news/last-visit";

/** Coming back to the page after this long is a new visit. */
const AWAY_MS = 10 * 60_000;

/** One look at the page. What opens, and in what order, is decided anew only when this object is replaced. */
export interface Visit {
  readonly last?: LastVisit;
}

/**
 * The page may open on what the device remembers. The visit then starts over when the server's facts arrive,
 * unless a finger has got there first.
 */
export function useVisit(): Visit {
  const { pool, session } = useHost();
  const memberId = session.get().id;
  const [visit, setVisit] = useState<Visit>(() => ({ last: readLastVisit(memberId) }));
  const [openedCurrent] = useState(pool.isCurrent.get);
  const jornadas = useStore(pool.jornadas);
  const picks = useStore(pool.ownPicks);

  useEffect(() => {
    let isTouched = false;
    let leftAt = Date.now();
    const listening = new AbortController();
    const { signal } = listening;
    for (const event of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(event, () => (isTouched = true), { signal, passive: true });
    }

    function comeOrGo(): void {
      if (document.hidden) leftAt = Date.now();
      if (Date.now() - leftAt < AWAY_MS) return;
      isTouched = false;
      setVisit({ last: readLastVisit(memberId) });
    }
    document.addEventListener("visibilitychange", comeOrGo, { signal });

    function catchUp(): void {
      if (pool.isCurrent.get() && !isTouched) setVisit((outdated) => ({ ...outdated }));
    }
    const unfollow = pool.isCurrent.subscribe(catchUp);
    // The facts may have arrived between the first drawing and this effect.
    if (!openedCurrent) catchUp();
    return () => {
      listening.abort();
      unfollow();
    };
  }, [pool, memberId, openedCurrent]);

  useEffect(() => {
    if (!document.hidden) recordVisit(memberId, jornadas, picks);
  }, [memberId, jornadas, picks, visit]);

  return visit;
}
