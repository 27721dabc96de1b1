import { PASSING_FAILURES } from "@quiniela/api";
import { type Jornada, type Match, Refusal, type ScoreChanges } from "@quiniela/domain";
import { createStore, type Pool, type Store } from "@quiniela/remote-contract";
import { failureOf } from "@quiniela/ui";
import { type Call, callOf, isSameCall, type Step, stateOf, stepTo } from "./call";
import type { StoredTaps, Tap } from "./stored-taps";

const RETRY_MS = 5000;

/** Taps that will never be saved, and why. */
export interface Loss {
  readonly matches: readonly Tap["match"][];
  readonly error: unknown;
}

export interface Scoreboard {
  readonly taps: Store<readonly Tap[]>;
  /** Whether the taps are waiting for the server to be in reach. */
  readonly isWaiting: Store<boolean>;
  /** The latest, until the next tap. */
  readonly loss: Store<Loss | undefined>;
  readonly call: (jornada: Jornada, match: Match, call: Call) => void;
  /** Sends what the device holds. */
  readonly resume: () => void;
}

interface ScoreboardParts {
  readonly taps: StoredTaps;
  readonly pool: Pick<Pool, "jornadas" | "isCurrent" | "refresh">;
  /** Refused as stale unless the jornada is at that revision. Either way the pool is refreshed. */
  readonly save: (jornada: Jornada, kind: Step["kind"], scores: ScoreChanges) => Promise<void>;
  /** The taps that had to wait are all saved. */
  readonly onCaughtUp: () => void;
}

/** Takes taps at any speed. It has one request out at a time, and the next carries the latest of each match. */
export function createScoreboard({ taps, pool, save, onCaughtUp }: ScoreboardParts): Scoreboard {
  const isWaiting = createStore(false);
  const loss = createStore<Loss | undefined>(undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isSending = false;

  function locate(tap: Tap): { jornada: Jornada; match: Match } | undefined {
    const jornada = pool.jornadas.get().find(({ id }) => id === tap.jornadaId);
    const match = jornada?.matches.find(({ id }) => id === tap.match.id);
    return jornada && match && { jornada, match };
  }

  function isHeld(tap: Tap): boolean {
    const found = locate(tap);
    return found !== undefined && isSameCall(tap.call, callOf(found.match));
  }

  function isStale(tap: Tap): boolean {
    const found = locate(tap);
    return !found || !tap.over.includes(stateOf(found.jornada, found.match));
  }

  function giveUp(isAmong: (tap: Tap) => boolean, error: unknown): void {
    // Another device may have made the same call.
    const matches = taps.get().flatMap((tap) => (isAmong(tap) && !isHeld(tap) ? tap.match : []));
    taps.update((all) => all.filter((tap) => !isAmong(tap)));
    if (matches.length > 0) loss.set({ matches, error });
  }

  /** Resolves to false if the server is out of reach. */
  async function sendNext(): Promise<boolean> {
    if (!pool.isCurrent.get()) await pool.refresh();
    if (!pool.isCurrent.get()) return false;
    giveUp(isStale, new Refusal("stale_revision"));
    const steps = taps.get().flatMap((tap) => {
      const found = locate(tap);
      return found ? { tap, jornada: found.jornada, ...stepTo(tap.call, found.match) } : [];
    });
    if (!steps[0]) return true;
    const { tap: first, jornada, kind } = steps[0];
    const batch = steps.filter((step) => step.jornada === jornada && step.kind === kind);
    const sentOf = ({ match }: Tap) => batch.find(({ after }) => after.id === match.id);
    // Noted first, since the save may land though its reply, or this page, is lost.
    taps.update((all) =>
      all.map((tap) => {
        const sent = sentOf(tap);
        return sent ? { ...tap, over: [...new Set([...tap.over, stateOf(jornada, sent.after)])] } : tap;
      }),
    );

    const hasMoved = () => locate(first)?.jornada.revision !== jornada.revision;
    try {
      await save(jornada, kind, Object.fromEntries(batch.map(({ after, score }) => [after.id, score])));
    } catch (error) {
      const { code } = failureOf(error);
      if (code === "stale_revision" || code === "already_done") return hasMoved();
      if (PASSING_FAILURES.includes(code)) return false;
      giveUp((tap) => sentOf(tap) !== undefined, error);
      return true;
    }
    const isDone = (tap: Tap) =>
      isHeld(tap) &&
      batch.some((sent) => sent.after.id === tap.match.id && isSameCall(sent.tap.call, tap.call));
    taps.update((all) => all.filter((tap) => !isDone(tap)));
    return hasMoved() || batch.every(({ tap }) => isHeld(tap));
  }

  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    clearTimeout(timer);
    taps.update((all) => all);
    // Signing out empties the storage, and taps that went that way were never saved.
    const isCatchingUp = isWaiting.get() && taps.get().length > 0;
    let isInReach = true;
    while (isInReach && taps.get().length > 0) isInReach = await sendNext();
    isSending = false;
    isWaiting.set(!isInReach);
    if (!isInReach) timer = setTimeout(() => void send(), RETRY_MS);
    else if (isCatchingUp && !loss.get()) onCaughtUp();
  }

  function call(jornada: Jornada, match: Match, next: Call): void {
    const { id, teamA, teamB } = match;
    loss.set(undefined);
    taps.update((all) => {
      const over = all.find((tap) => tap.match.id === id)?.over ?? [stateOf(jornada, match)];
      const others = all.filter((tap) => tap.match.id !== id);
      return [...others, { jornadaId: jornada.id, match: { id, teamA, teamB }, call: next, over }];
    });
    void send();
  }

  return { taps, isWaiting, loss, call, resume: () => void send() };
}
