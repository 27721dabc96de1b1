/** A secret for a link: 32 letters and digits, which no chat or mail program cuts short. */
export function newToken(): string {
  return $security.randomString(32);
}

/** A path at the pool's public address. */
export function linkTo(app: App, path: string): string {
  return app.settings().meta.appURL + path;
}
