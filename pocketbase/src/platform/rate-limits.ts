const TEN_MINUTES = 600;

/** Each counts by address, and a whole group may share one. Of those that end in a slash, the first that fits applies. */
const RULES: RateLimitRule[] = [
  { label: "*:auth", maxRequests: 100, duration: TEN_MINUTES },
  { label: "users:create", maxRequests: 100, duration: TEN_MINUTES },
  { label: "users:update", maxRequests: 200, duration: TEN_MINUTES },
  { label: "users:requestPasswordReset", maxRequests: 20, duration: TEN_MINUTES },
  // These tell a good link from a bad one.
  { label: "/api/quiniela/setup/", maxRequests: 50, duration: TEN_MINUTES },
  { label: "/api/quiniela/access/", maxRequests: 200, duration: TEN_MINUTES },
  { label: "/api/quiniela/entrance/", maxRequests: 300, duration: TEN_MINUTES },
  { label: "/api/", maxRequests: 3000, duration: 10 },
];

export function hasRateLimits(): boolean {
  return $os.getenv("QUINIELA_RATE_LIMITS") !== "off";
}

export function configureRateLimits({ rateLimits, trustedProxy }: Settings): void {
  rateLimits.enabled = hasRateLimits();
  rateLimits.rules = RULES;
  const header = $os.getenv("QUINIELA_PROXY_HEADER");
  trustedProxy.headers = header ? [header] : [];
  // A proxy adds the address that it saw after whatever the visitor claimed.
  trustedProxy.useLeftmostIP = false;
}
