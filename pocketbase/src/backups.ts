import { appliedMigrations, isFromNewerVersion } from "./platform/applied-migrations";
import { selectText } from "./platform/sql";

/** In UTC. */
const DAILY = "0 3 * * *";

/** PocketBase makes the daily backups, and deletes the oldest of them past `QUINIELA_BACKUPS`. */
export function scheduleBackups({ backups }: Settings): void {
  const kept = Number($os.getenv("QUINIELA_BACKUPS"));
  backups.cron = kept > 0 ? DAILY : "";
  backups.cronMaxKeep = kept;
}

/** PocketBase would tell of a daily backup that fails only in its own log, which is on the same disk. */
export function reportFailedBackup(event: { next(): void }): void {
  try {
    event.next();
  } catch (error) {
    console.error(`A backup failed: ${String(error)}`);
    throw error;
  }
}

/** Writes a backup to the data's own `backups` folder, wherever the dashboard may send the daily ones. */
export function backUp(app: App, name: string): object {
  app.settings().backups.s3.enabled = false;
  app.createBackup(new Context(), name);
  return {};
}

/** Whether a database is whole, and which migrations made it. It changes nothing. */
export function inspectData(app: App): { isWhole: boolean; isNewer: boolean; migrations: string[] } {
  return {
    isWhole: selectText(app, "SELECT * FROM pragma_integrity_check") === "ok",
    isNewer: isFromNewerVersion(app),
    migrations: appliedMigrations(app),
  };
}
