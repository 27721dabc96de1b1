import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_SAVE_FILE } from "@quiniela/api/internal";

/** How long a save may keep a lock waiting. */
export const LONGEST_HOLD_MS = 60_000;

const WIDTH = 16;

export interface Hold {
  readonly arrival: number;
  readonly release: () => void;
}

/** The saves that have arrived and are not yet handled. The server stores no lock later than the oldest of them. */
export interface SaveLedger {
  /** Enters a save whose body has just arrived. */
  hold(): Hold;
  /** When the oldest arrived, or infinity. */
  oldest(): number;
  close(): void;
}

/** The server reads it from a file, since its timers need it too, and must not wait on the door for it. */
export function openSaveLedger(data: string, onMoved: () => void): SaveLedger {
  // Always overwritten in place, which needs no free space.
  const file = openSync(join(data, OLDEST_SAVE_FILE), constants.O_CREAT | constants.O_WRONLY, 0o600);
  const holds = new Set<Hold>();
  const first = () => holds.values().next().value;
  const publish = (time?: number) => writeSync(file, String(time ?? "").padEnd(WIDTH), 0);
  publish();

  return {
    oldest: () => first()?.arrival ?? Infinity,
    hold() {
      // The file comes before the arrival is read, so the server never sees neither.
      if (holds.size === 0) publish(Date.now());
      const hold = { arrival: Date.now(), release };
      const timer = setTimeout(release, LONGEST_HOLD_MS).unref();
      function release(): void {
        const wasOldest = first() === hold;
        clearTimeout(timer);
        holds.delete(hold);
        if (!wasOldest) return;
        publish(first()?.arrival);
        onMoved();
      }
      holds.add(hold);
      return hold;
    },
    close() {
      holds.clear();
      closeSync(file);
    },
  };
}
