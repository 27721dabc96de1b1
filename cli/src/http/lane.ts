import { BUSY } from "./rejection";

export interface LaneLimits {
  /** How many run at once. */
  readonly width: number;
  /** How many may wait. */
  readonly room: number;
  /** How long one may wait. Without it, for as long as it takes. */
  readonly patienceMs?: number;
}

interface LaneOptions extends LaneLimits {
  /** When the oldest work that goes before this lane's arrived. Nothing that arrived since then starts. */
  readonly yieldsTo?: () => number;
  /** Called when fewer are waiting. */
  readonly onMoved?: () => void;
}

/** Work that runs a few at a time, first come first served. What it has no room or time for is refused as busy. */
export interface Lane {
  run<T>(arrival: number, work: () => Promise<T>): Promise<T>;
  /** When the first that waits arrived, or infinity. */
  oldest(): number;
  /** Starts what can start. It is to be called when `yieldsTo` has moved on. */
  advance(): void;
}

interface Waiter {
  readonly arrival: number;
  start(): void;
}

export function createLane({
  width,
  room,
  patienceMs,
  yieldsTo = () => Infinity,
  onMoved,
}: LaneOptions): Lane {
  const waiting = new Set<Waiter>();
  let running = 0;

  function advance(): void {
    for (const waiter of waiting) {
      if (running >= width || yieldsTo() <= waiter.arrival) break;
      waiting.delete(waiter);
      running++;
      waiter.start();
    }
    onMoved?.();
  }

  function turnOf(arrival: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const waiter = {
        arrival,
        start() {
          clearTimeout(timer);
          resolve();
        },
      };
      function giveUp(): void {
        waiting.delete(waiter);
        reject(BUSY);
        advance();
      }
      const timer = patienceMs === undefined ? undefined : setTimeout(giveUp, patienceMs).unref();
      waiting.add(waiter);
      advance();
    });
  }

  return {
    advance,
    oldest: () => waiting.values().next().value?.arrival ?? Infinity,
    async run(arrival, work) {
      if (waiting.size >= room) throw BUSY;
      await turnOf(arrival);
      try {
        return await work();
      } finally {
        running--;
        advance();
      }
    },
  };
}
