import type { ChosenIdentity } from "@quiniela/api/internal";

export interface FollowedIdentity {
  /** The same object until it changes. */
  get(): Promise<ChosenIdentity>;
  /**
   * Reads it again if a write ends with a good status. Until then `get` waits, since members hear of a change before the
   * door does, and at once ask for the new logo.
   */
  rereadAfter(status: Promise<number>): void;
}

/** Every change to the identity passes through the door, so it never has to ask the server for a page. */
export async function followIdentity(read: () => Promise<ChosenIdentity>): Promise<FollowedIdentity> {
  let latest = Promise.resolve(await read());
  return {
    get: () => latest,
    rereadAfter(status) {
      const before = latest;
      latest = Promise.all([status, before])
        .then(([code, known]) => (code === 200 ? read() : known))
        // The server has gone, and whoever wrote is told.
        .catch(() => before);
    },
  };
}
