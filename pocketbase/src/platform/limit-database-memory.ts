import { execute } from "./sql";

const READERS = 4;
const WRITER_CACHE_KB = 2000;

/**
 * PocketBase opens up to 120 connections in a rush, and lets each keep 32 MB of pages that the system's
 * own cache already holds. A reader drops its pages at every write, but the writer never does.
 */
export function limitDatabaseMemory(app: App): void {
  app.concurrentDB().db().setMaxOpenConns(READERS);
  // A connection that closed when idle would come back with the default.
  app.nonconcurrentDB().db().setConnMaxIdleTime(0);
  execute(app, `PRAGMA cache_size = -${WRITER_CACHE_KB}`);
}
