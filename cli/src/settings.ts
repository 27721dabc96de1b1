import { resolve } from "node:path";
import { LIMITS, normalizeEmail } from "@quiniela/domain";
import { type Command, Option } from "commander";
import { type MailSettings, readSender, readSmtpUrl } from "./mail-settings";
import { Problem } from "./problem";
import { readSso, type SsoSettings } from "./sso-settings";

export interface Address {
  /** An IPv6 address keeps its brackets. */
  readonly host: string;
  readonly port: number;
}

export interface Settings {
  readonly http: Address;
  /** Where PocketBase's dashboard is served, if anywhere: at an address of its own, or at the pool's. */
  readonly dashboard?: Address | "public";
  /** An absolute path. */
  readonly data: string;
  /** The public address, with no final slash. */
  readonly url?: string;
  readonly rateLimits?: "on" | "off";
  /** How many daily backups are kept. With 0, none is made. */
  readonly backups: number;
  /** The header in which a proxy gives each visitor's address. */
  readonly proxyHeader?: string;
  readonly admin?: { readonly email: string; readonly password: string };
  readonly mail?: MailSettings;
  readonly sso?: SsoSettings;
  /** The origin of a push service to trust besides the browsers' own. */
  readonly pushService?: string;
  readonly pocketbase?: string;
  /** With no final slash. */
  readonly footballDataUrl?: string;
  /** With no final slash. */
  readonly openfootballUrl?: string;
}

const DEFAULTS = { http: "127.0.0.1:8090", data: "./data", backups: "14" };

const SETTINGS = {
  http: ["--http <host:port>", "QUINIELA_HTTP", `where to listen (default: ${DEFAULTS.http})`],
  data: ["--data <folder>", "QUINIELA_DATA", `where the pool is kept (default: ${DEFAULTS.data})`],
  url: ["--url <url>", "QUINIELA_URL", "the public address, for links"],
  rateLimits: ["--rate-limits <on|off>", "QUINIELA_RATE_LIMITS", "off is for load tests"],
  backups: [
    "--backups <count|off>",
    "QUINIELA_BACKUPS",
    `how many daily backups to keep (default: ${DEFAULTS.backups})`,
  ],
  proxyHeader: [
    "--proxy-header <name>",
    "QUINIELA_PROXY_HEADER",
    "where your proxy puts the visitor's address, such as X-Forwarded-For",
  ],
  dashboard: [
    "--dashboard <host:port|public|off>",
    "QUINIELA_DASHBOARD",
    "where to serve PocketBase's dashboard (default: off)",
  ],
  adminEmail: ["--admin-email <email>", "QUINIELA_ADMIN_EMAIL", "makes the first admin, if there is none"],
  adminPassword: ["--admin-password <password>", "QUINIELA_ADMIN_PASSWORD", "that admin's password"],
  smtpUrl: ["--smtp-url <url>", "QUINIELA_SMTP_URL", "the mail server, as smtp://user:password@host:587"],
  mailFrom: ["--mail-from <email>", "QUINIELA_MAIL_FROM", "the sender of the pool's mail"],
  oidcIssuer: [
    "--oidc-issuer <url>",
    "QUINIELA_OIDC_ISSUER",
    "an OpenID Connect provider, for single sign-on",
  ],
  oidcClientId: ["--oidc-client-id <id>", "QUINIELA_OIDC_CLIENT_ID", "the pool's client at that provider"],
  oidcClientSecret: ["--oidc-client-secret <secret>", "QUINIELA_OIDC_CLIENT_SECRET", "that client's secret"],
  oidcName: ["--oidc-name <name>", "QUINIELA_OIDC_NAME", "what the button calls the provider"],
  pushService: ["--push-service <url>", "QUINIELA_PUSH_SERVICE", "a web push service of your own"],
  pocketbase: ["--pocketbase <file>", "QUINIELA_POCKETBASE", "a PocketBase binary of your own"],
  footballDataUrl: [
    "--football-data-url <url>",
    "QUINIELA_FOOTBALL_DATA_URL",
    "where to reach football-data.org",
  ],
  openfootballUrl: [
    "--openfootball-url <url>",
    "QUINIELA_OPENFOOTBALL_URL",
    "where to fetch the list's competitions from",
  ],
} as const;

type SettingName = keyof typeof SETTINGS;

/** Settings as they were typed, in a flag or in the environment. */
export type SettingTexts = Partial<Record<SettingName, string>>;

/** Lets a command take the named settings, or all of them. A flag wins over the environment. */
export function withSettings(command: Command, names = Object.keys(SETTINGS) as SettingName[]): Command {
  for (const name of names) {
    const [flags, variable, description] = SETTINGS[name];
    command.addOption(new Option(flags, description).env(variable));
  }
  return command;
}

/** Checks the settings. An empty one counts as not given. */
export function parseSettings(texts: SettingTexts): Settings {
  return {
    http: parseHttp(texts.http || DEFAULTS.http),
    dashboard: parseDashboard(texts.dashboard || "off"),
    data: resolve(texts.data || DEFAULTS.data),
    url: texts.url ? parseUrl("url", texts.url) : undefined,
    rateLimits: texts.rateLimits ? parseRateLimits(texts.rateLimits) : undefined,
    backups: parseBackups(texts.backups || DEFAULTS.backups),
    proxyHeader: texts.proxyHeader ? parseProxyHeader(texts.proxyHeader) : undefined,
    admin: parseAdmin(texts),
    mail: parseMail(texts),
    sso: readSso(texts),
    pushService: texts.pushService ? parsePushService(texts.pushService) : undefined,
    pocketbase: texts.pocketbase ? resolve(texts.pocketbase) : undefined,
    footballDataUrl: texts.footballDataUrl ? parseUrl("footballDataUrl", texts.footballDataUrl) : undefined,
    openfootballUrl: texts.openfootballUrl
      ? parseFolderUrl("openfootballUrl", texts.openfootballUrl)
      : undefined,
  };
}

function readAddress(text: string): Address | undefined {
  const [, host, port] = /^(\[[\da-f:.]+\]|[\w.-]*):(\d+)$/i.exec(text.trim()) ?? [];
  return Number(port) <= 65_535 ? { host: host || "0.0.0.0", port: Number(port) } : undefined;
}

function parseHttp(text: string): Address {
  const address = readAddress(text);
  if (address) return address;
  throw malformed("http", text, `a host and a port, such as ${DEFAULTS.http}`);
}

function parseDashboard(text: string): Settings["dashboard"] {
  const value = text.trim().toLowerCase();
  if (value === "off") return undefined;
  const place = value === "public" ? value : readAddress(text);
  if (place) return place;
  throw malformed("dashboard", text, "an address of its own, such as 127.0.0.1:8091, or to public or off");
}

function parseUrl(name: SettingName, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw malformed(name, text, "an address with no path, such as https://pool.example.com");
}

function parsePushService(text: string): string {
  if (/^https:/i.test(text)) return parseUrl("pushService", text);
  throw malformed("pushService", text, "an https address, such as https://push.example.com");
}

function parseFolderUrl(name: SettingName, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, "");
  throw malformed(name, text, "the address of a folder, such as https://example.com/openfootball");
}

function parseRateLimits(text: string): "on" | "off" {
  const value = text.trim().toLowerCase();
  if (value === "on" || value === "off") return value;
  throw malformed("rateLimits", text, "on or off");
}

function parseBackups(text: string): number {
  const value = text.trim().toLowerCase();
  if (/^(?:\d{1,4}|off)$/.test(value)) return Number(value) || 0;
  throw malformed("backups", text, "the number of daily backups to keep, or off");
}

function parseProxyHeader(text: string): string {
  if (/^[a-z]+(-[a-z\d]+)+$/i.test(text.trim())) return text.trim();
  throw malformed("proxyHeader", text, "the name of a header, such as X-Forwarded-For");
}

function parseAdmin({ adminEmail, adminPassword: password }: SettingTexts): Settings["admin"] {
  if (!adminEmail && !password) return undefined;
  if (!adminEmail || !password) {
    throw new Problem(`Set both ${label("adminEmail")} and ${label("adminPassword")}, or neither.`);
  }
  const email = normalizeEmail(adminEmail);
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email))
    throw malformed("adminEmail", adminEmail, "an e-mail address");
  if (Array.from(password).length < LIMITS.minPasswordLength) {
    throw new Problem(`Set ${label("adminPassword")} to ${LIMITS.minPasswordLength} characters or more.`);
  }
  return { email, password };
}

function parseMail({ smtpUrl, mailFrom }: SettingTexts): Settings["mail"] {
  if (!smtpUrl && !mailFrom) return undefined;
  if (!smtpUrl || !mailFrom) {
    throw new Problem(`Set both ${label("smtpUrl")} and ${label("mailFrom")}, or neither.`);
  }
  const smtp = readSmtpUrl(smtpUrl);
  // It may hold a password, so it is not repeated.
  if (!smtp) {
    throw new Problem(
      `Set ${label("smtpUrl")} to an address such as smtp://user:password@host:587, with any symbol in the password percent-encoded.`,
    );
  }
  const from = readSender(mailFrom);
  if (!from) throw malformed("mailFrom", mailFrom, "an e-mail address");
  return { smtp, from };
}

function malformed(name: SettingName, text: string, expected: string): Problem {
  return new Problem(`${label(name)} is ${JSON.stringify(text)}: set it to ${expected}.`);
}

/** A setting under both of its names, for messages. */
export function label(name: SettingName): string {
  const [flags, variable] = SETTINGS[name];
  return `${variable} (${flags.split(" ")[0]})`;
}
