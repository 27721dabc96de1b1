import type { SaveState } from "@quiniela/remote-contract";
import type { Draft } from "./draft";
import { type NextSave, nextSaveTo } from "./next-save";
import { LAST_MOMENT_MS, recoveryFrom } from "./recovery";
import type { OutboxParts } from "./save-drafts";

/** After this a save that has had no reply is sent again, as it may have met a dead connection. */
const UNANSWERED_MS = 10_000;
const DOUBLE_TAP_MS = 1000;
/** A browser has six connections to a server, and a save must never queue for one behind those it repeats. */
const MOST_IN_FLIGHT = 3;

export interface Courier {
  /** Sends what is ready within this time, however often it is asked meanwhile. */
  readonly sendWithin: (delayMs: number) => void;
  /** Sends now, unless the same has only just left, and resolves once the last save has ended. */
  readonly flush: () => Promise<void>;
  readonly close: () => void;
}

interface CourierOwner {
  readonly onState: (state: SaveState) => void;
  /** A save failed in a way that a fresh sync may explain. */
  readonly onDoubt: () => void;
}

interface Flight {
  readonly sent: readonly Draft[];
  readonly leftAt: number;
  readonly abort: AbortController;
}

/** Sends the drafts of one jornada or question. Each save carries all that is unconfirmed, and waits for no other. */
export function createCourier(parts: OutboxParts, address: string, owner: CourierOwner): Courier {
  const { state, drafts } = parts;
  /** By serial: the `facts` under which the server refused a draft. It stays behind until they change. */
  const refused = new Map<number, string>();
  let flights: readonly Flight[] = [];
  let lastSave = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt = Number.POSITIVE_INFINITY;
  let busyUntil = 0;
  let error: unknown;
  let isOpen = true;

  const report = () => owner.onState({ isSaving: flights.length > 0, error });

  function look(): { next?: NextSave; facts: string; leftMs: number } {
    const { season, account, own } = state;
    // A change to a question raises its season's revision.
    const jornada = state.jornadas.store.get().find(({ id }) => id === address);
    const picked = Object.keys(own.picks.get()).length;
    const facts = [jornada?.revision, season.get().revision, account.get().isViewer, picked].join();
    const free = drafts.get().filter(({ serial }) => isOpen && refused.get(serial) !== facts);
    const next = nextSaveTo(address, parts, free);
    return { next, facts, leftMs: (next?.deadline ?? 0) - state.now() };
  }

  function wakeIn(delayMs: number): void {
    if (!isOpen || performance.now() + delayMs >= dueAt) return;
    dueAt = performance.now() + delayMs;
    clearTimeout(timer);
    timer = setTimeout(() => {
      dueAt = Number.POSITIVE_INFINITY;
      send(UNANSWERED_MS);
    }, delayMs);
  }

  function send(repeatAfterMs: number): void {
    drafts.reread();
    const { next, facts } = look();
    if (!next?.ready.length) {
      if (!drafts.get().some(({ serial, loss }) => !loss && refused.get(serial) === facts)) error = undefined;
      return report();
    }
    const last = flights.at(-1);
    const isOnItsWay =
      last && next.ready.every(({ serial }) => last.sent.some((draft) => draft.serial === serial));
    const waitMs = Math.max(busyUntil, isOnItsWay ? last.leftAt + repeatAfterMs : 0) - performance.now();
    if (waitMs > 0) wakeIn(waitMs);
    else lastSave = fly(next, facts);
  }

  async function fly(save: NextSave, facts: string): Promise<void> {
    const sent = save.ready;
    const flight = { sent, leftAt: performance.now(), abort: new AbortController() };
    // Only its reply is given up: the server still handles a save that has arrived.
    if (flights.length >= MOST_IN_FLIGHT) flights[0]?.abort.abort();
    flights = [...flights.slice(1 - MOST_IN_FLIGHT), flight];
    report();
    wakeIn(UNANSWERED_MS);
    try {
      await save.send(flight.abort);
      flights = flights.slice(flights.indexOf(flight) + 1);
      error = undefined;
    } catch (failure) {
      // What an earlier save carried is in the last one too.
      if (flight === flights.at(-1)) recover(failure, sent, facts);
      flights = flights.filter((other) => other !== flight);
    }
    report();
  }

  function recover(failure: unknown, sent: readonly Draft[], facts: string): void {
    const { culprits, waitMs, isBusy } = recoveryFrom(failure, sent, look().leftMs);
    error = failure;
    for (const { serial } of culprits) refused.set(serial, facts);
    if (isBusy) busyUntil = performance.now() + waitMs;
    else owner.onDoubt();
    wakeIn(waitMs);
  }

  return {
    sendWithin(delayMs) {
      wakeIn(Math.max(0, Math.min(delayMs, look().leftMs - LAST_MOMENT_MS)));
    },
    flush() {
      refused.clear();
      send(DOUBLE_TAP_MS);
      return lastSave;
    },
    close() {
      isOpen = false;
      clearTimeout(timer);
    },
  };
}
