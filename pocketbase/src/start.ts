import { NEWER_DATA_EXIT_CODE } from "@quiniela/api/internal";
import { scheduleBackups } from "./backups";
import { allowBatches } from "./batches";
import { createConfiguredAdmin } from "./members/first-admin";
import { acceptHttp2 } from "./platform/accept-http2";
import { isFromNewerVersion } from "./platform/applied-migrations";
import { beginEpoch } from "./platform/epoch";
import { limitDatabaseMemory } from "./platform/limit-database-memory";
import { configureRateLimits } from "./platform/rate-limits";
import { keepServer } from "./platform/redo-request";
import { createFirstSeason } from "./seasons/create-season";
import { configureProvider } from "./sso/configure-provider";

/** Runs after the migrations and before the server listens, so all is ready once it answers. */
export function start(event: ServeEvent): void {
  const { app } = event;
  // Such data had no migration left to run, so nothing has written to it yet.
  if (isFromNewerVersion(app)) $os.exit(NEWER_DATA_EXIT_CODE);
  event.installerFunc = null;
  keepServer(app, event.server);
  acceptHttp2(event.server);
  limitDatabaseMemory(app);
  beginEpoch(app);
  applySettings(app);
  createFirstSeason(app);
  createConfiguredAdmin(app);
  configureProvider(app);
  event.next();
}

function applySettings(app: App): void {
  const settings = app.settings();
  settings.meta.appName = "Quiniela";
  settings.meta.appURL = $os.getenv("QUINIELA_URL") || settings.meta.appURL;
  configureRateLimits(settings);
  scheduleBackups(settings);
  allowBatches(settings);
  app.save(settings);
}
