const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:\d+)?(?=\/|$)/;

/** Whether an address leads, for whoever opens it, to their own machine. */
export function isLoopback(url: string): boolean {
  return LOOPBACK.test(url);
}

/** A link that the server made. With no public address set it names its own machine, and this page knows better. */
export function reachableLink(url: string): string {
  return url.replace(LOOPBACK, location.origin);
}
