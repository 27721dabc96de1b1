export interface MailSettings {
  readonly smtp: {
    readonly host: string;
    readonly port: number;
    /** From the first byte. Otherwise the connection is upgraded if the mail server offers it. */
    readonly tls: boolean;
    readonly username: string;
    readonly password: string;
  };
  readonly from: { readonly name: string; readonly address: string };
}

const PORTS: Readonly<Record<string, number>> = { "smtp:": 587, "smtps:": 465 };

/** Reads `smtp://user:password@host:port`, or `smtps://…`. */
export function readSmtpUrl(text: string): MailSettings["smtp"] | undefined {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    const usualPort = PORTS[protocol];
    if (!usualPort || !hostname || pathname.length > 1 || search || hash) return undefined;
    return {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port) || usualPort,
      tls: protocol === "smtps:",
      username: decodeURIComponent(username),
      password: decodeURIComponent(password),
    };
  } catch {
    return undefined;
  }
}

/** Reads `pool@example.com` or `The pool <pool@example.com>`. */
export function readSender(text: string): MailSettings["from"] | undefined {
  const [, name, address = text.trim()] = /^"?([^<>"\r\n]*?)"?\s*<(.*)>$/.exec(text.trim()) ?? [];
  return /^[^\s@<>]+@[^\s@<>]+$/.test(address) ? { name: name || "Quiniela", address } : undefined;
}
