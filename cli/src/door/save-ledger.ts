import { closeSync, constants, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_SAVE_FILE } from "@quiniela/api/internal";
import { reportDiskFault } from "../disk-fault";
import { DISK_FULL } from "../http/rejection";
import { causeOf, Problem } from "../problem";

/** How long a save may keep a lock waiting. */
export const LONGEST_HOLD_MS = 60_000;

const RETRY_MS = 1000;

const textOf = (time?: number) => String(time ?? "").padEnd(16);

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
  const file = createFile(data);
  const holds = new Set<Hold>();
  const first = () => holds.values().next().value;
  let retry: NodeJS.Timeout | undefined;

  /** Overwriting needs no free space on most disks. One that copies on write, or is failing, may still refuse. */
  function publish(time?: number): boolean {
    clearTimeout(retry);
    try {
      writeSync(file, textOf(time), 0);
      return true;
    } catch (error) {
      reportDiskFault(causeOf(error));
      // A time that was left in the file would hold every lock back.
      retry = setTimeout(() => publish(first()?.arrival), RETRY_MS).unref();
      return false;
    }
  }

  return {
    oldest: () => first()?.arrival ?? Infinity,
    hold() {
      // The file comes before the arrival is read, so the server never sees neither.
      if (holds.size === 0 && !publish(Date.now())) throw DISK_FULL;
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
      clearTimeout(retry);
      closeSync(file);
    },
  };
}

function createFile(data: string): number {
  try {
    const file = openSync(join(data, OLDEST_SAVE_FILE), constants.O_CREAT | constants.O_WRONLY, 0o600);
    writeSync(file, textOf(), 0);
    return file;
  } catch (error) {
    throw new Problem(`Cannot write to ${data} (${causeOf(error)}): free some space, or check the disk.`);
  }
}
