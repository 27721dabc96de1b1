const LOOPBACK = /https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:\d+)?(?=\/)/;

/** Whether a text holds an address that leads whoever opens it to their own machine. */
export function hasLoopback(text: string): boolean {
  return LOOPBACK.test(text);
}

/** A link that the server made. With no public address set it names its own machine, and this page knows better. */
export function reachableLink(url: string): string {
  return url.replace(LOOPBACK, location.origin);
}
