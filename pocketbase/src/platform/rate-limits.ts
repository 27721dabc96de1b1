import { doorHeader } from "./door-header";

const TEN_MINUTES = 600;

/** Each counts by address, and a whole group may share one. The front door has its own limit on all requests. */
const RULES: RateLimitRule[] = [
  { label: "*:auth", maxRequests: 100, duration: TEN_MINUTES },
  { label: "users:create", maxRequests: 100, duration: TEN_MINUTES },
  { label: "users:update", maxRequests: 200, duration: TEN_MINUTES },
  { label: "users:requestPasswordReset", maxRequests: 20, duration: TEN_MINUTES },
  { label: "/api/quiniela/credentials/", maxRequests: 100, duration: TEN_MINUTES },
  { label: "/api/quiniela/push/stop", maxRequests: 100, duration: TEN_MINUTES },
  // These tell a good link from a bad one.
  { label: "/api/quiniela/setup/", maxRequests: 50, duration: TEN_MINUTES },
  { label: "/api/quiniela/access/", maxRequests: 200, duration: TEN_MINUTES },
  { label: "/api/quiniela/entrance/", maxRequests: 300, duration: TEN_MINUTES },
];

export function hasRateLimits(): boolean {
  return $os.getenv("QUINIELA_RATE_LIMITS") !== "off";
}

export function configureRateLimits({ rateLimits, trustedProxy }: Settings): void {
  rateLimits.enabled = hasRateLimits();
  rateLimits.rules = RULES;
  trustedProxy.headers = [doorHeader("address")];
}
