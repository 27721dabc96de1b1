/**
 * - `unreachable`: one of its files could not be fetched.
 * - `timeout`: its host did not answer in time.
 * - `invalid`: what was fetched is not a Quiniela remote, or does not fill the slot.
 * - `incompatible`: it speaks a contract that this shell does not know, or needs what this host lacks.
 * - `crashed`: its code threw.
 */
export type RemoteFailure = "unreachable" | "timeout" | "invalid" | "incompatible" | "crashed";

export class RemoteError extends Error {
  override readonly name = "RemoteError";

  constructor(
    readonly failure: RemoteFailure,
    cause?: unknown,
  ) {
    super(failure, { cause });
  }
}

/** Names what a remote threw. A script or style that it failed to fetch later on is not a crash. */
export function failureOfRemote(error: unknown): RemoteFailure {
  if (error instanceof RemoteError) return error.failure;
  return error instanceof Error && error.name === "ChunkLoadError" ? "unreachable" : "crashed";
}

/** Waits for one stage of loading, and gives its failure a name. */
export async function stage<T>(failure: RemoteFailure, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new RemoteError(failure, error);
  }
}
