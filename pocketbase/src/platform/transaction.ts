import { apiErrorIn } from "./answer-errors";
import { markKeyedWrite } from "./mark-keyed-write";
import { execute } from "./sql";

/** Runs `work` as the only writer, and returns once its changes are on the disk. */
export function inTransaction<T>(app: App, work: (tx: App) => T): T {
  if (!app.isTransactional()) syncNextCommit(app);
  let result: T | undefined;
  app.runInTransaction((tx) => {
    // Only one that starts with a write waits for another process, such as a backup, instead of failing.
    execute(tx, "DELETE FROM _params WHERE FALSE");
    result = work(tx);
    markKeyedWrite(tx);
  });
  return result as T;
}

/** The default can lose a commit to a power cut, and an idle connection is reopened with the default. */
export function syncNextCommit(app: App): void {
  execute(app, "PRAGMA synchronous = FULL");
}

/**
 * Puts a record request in one transaction with the checks and the writes around it.
 * `work` calls `proceed` to have PocketBase write `event.record`; the reply waits for the commit.
 */
export function inRequestTransaction(event: RecordEvent, work: (tx: App, proceed: () => void) => void): void {
  const { app } = event;
  try {
    inTransaction(app, (tx) => {
      event.app = tx;
      work(tx, () => proceed(event));
    });
  } finally {
    event.app = app;
  }
}

function proceed(event: RecordEvent): void {
  try {
    event.next();
  } catch (error) {
    // PocketBase reports a failed write as a 400 too, but names a field only when the request was at fault.
    const answer = apiErrorIn(error);
    if (answer?.status === 400 && Object.keys(answer.data).length === 0) {
      throw new Error(toString(answer.rawData()));
    }
    throw error;
  }
}
