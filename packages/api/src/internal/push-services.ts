/** Those of Chrome and its relatives, Firefox, Safari and Edge. */
const KNOWN_HOSTS = [
  /^fcm\.googleapis\.com$/,
  /^jmt\d+\.google\.com$/,
  /\.push\.services\.mozilla\.com$/,
  /\.push\.apple\.com$/,
  /\.notify\.windows\.com$/,
];

/** So narrow that every parser of addresses must find the same host: no user, escape or backslash before the path. */
const ENDPOINT = /^(https:\/\/([a-z\d.:-]+))\/[!-~]{1,2000}$/;

/**
 * The origin of a subscription's address, if that is a browser's push service or the operator's `own`.
 * A member supplies the address, so nothing is sent to any other.
 */
export function pushServiceOf(endpoint: string, own?: string): string | undefined {
  const [, origin, host = ""] = ENDPOINT.exec(endpoint) ?? [];
  const isKnown = !host.includes(":") && KNOWN_HOSTS.some((known) => known.test(host));
  return isKnown || origin === own ? origin : undefined;
}
