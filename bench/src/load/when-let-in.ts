import { setTimeout as sleep } from "node:timers/promises";
import { Busy } from "../create-http";

/** Asks as the portal and the widget do: again, when told that the server is busy, once the wait is over. */
export async function whenLetIn<T>(ask: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Busy)) throw error;
      await sleep(error.waitMs * (1 + Math.random()));
    }
  }
}
