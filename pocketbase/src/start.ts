import { scheduleBackups } from "./backups";
import { configureMail } from "./mail/send-mail";
import { createConfiguredAdmin } from "./members/first-admin";
import { beginEpoch } from "./platform/epoch";
import { keepServer } from "./platform/redo-request";
import { createFirstSeason } from "./seasons/create-season";

/** Each counts by address, and a whole group may share one. */
const RATE_LIMITS: RateLimitRule[] = [
  { label: "*:auth", maxRequests: 100, duration: 600 },
  { label: "users:create", maxRequests: 100, duration: 600 },
  // A password change checks the current password, so it is another way to guess one.
  { label: "users:update", maxRequests: 200, duration: 600 },
  { label: "users:requestPasswordReset", maxRequests: 20, duration: 600 },
  { label: "/api/", maxRequests: 3000, duration: 10 },
];

/** Runs after the migrations and before the server listens, so all is ready once it answers. */
export function start(event: ServeEvent): void {
  const { app } = event;
  event.installerFunc = null;
  keepServer(app, event.server);
  beginEpoch(app);
  applySettings(app);
  createFirstSeason(app);
  createConfiguredAdmin(app);
  configureMail(app);
  event.next();
}

function applySettings(app: App): void {
  const settings = app.settings();
  settings.meta.appName = "Quiniela";
  settings.meta.appURL = $os.getenv("QUINIELA_URL") || settings.meta.appURL;
  settings.rateLimits.enabled = $os.getenv("QUINIELA_RATE_LIMITS") !== "off";
  settings.rateLimits.rules = RATE_LIMITS;
  scheduleBackups(settings);
  app.save(settings);
}
