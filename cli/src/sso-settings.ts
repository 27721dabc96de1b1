export interface SsoSettings {
  /** With no final slash. */
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** What the button calls the provider. */
  readonly name: string;
}

const NEEDED = ["oidcIssuer", "oidcClientId", "oidcClientSecret"] as const;

type Texts = Partial<Record<(typeof NEEDED)[number] | "oidcName", string>>;

/** The settings that are missing or malformed, where single sign-on is set in part. */
export function gapsInSso(texts: Texts): (typeof NEEDED)[number][] {
  if (!texts.oidcName && !NEEDED.some((name) => texts[name])) return [];
  return NEEDED.filter((name) => !(name === "oidcIssuer" ? readIssuer(texts[name]) : texts[name]));
}

export function readSso(texts: Texts): SsoSettings | undefined {
  const { oidcClientId: clientId, oidcClientSecret: clientSecret } = texts;
  const url = readIssuer(texts.oidcIssuer);
  if (!url || !clientId || !clientSecret) return undefined;
  return {
    issuer: url.href.replace(/\/$/, ""),
    clientId,
    clientSecret,
    name: texts.oidcName || url.hostname,
  };
}

function readIssuer(text = ""): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
