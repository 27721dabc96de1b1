import { once } from "node:events";
import { connect } from "node:net";
import type { Delivered, OutgoingMail } from "@quiniela/api/internal";
import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { createTransport } from "nodemailer";
import type { MailSettings } from "../mail-settings";
import { mailFailureOf, type SmtpError } from "./mail-failure";

const THIS_MACHINE = ["localhost", "127.0.0.1", "::1"];

/** Resolves once the mail server has taken the message, or with why it has not. */
export async function sendMail(
  { smtp, from }: MailSettings,
  { to, pool, subject, text, headers }: OutgoingMail,
  signal: AbortSignal,
): Promise<Delivered> {
  const { host, port, tls, username, password } = smtp;
  // The library's own limits are on each silence, which a server that answers a byte at a time never meets.
  const connection = connect({ host, port, noDelay: true }).on("error", () => undefined);
  signal.addEventListener("abort", () => connection.destroy());
  try {
    await once(connection, "connect", { signal });
    const transport = createTransport({
      host,
      connection,
      secure: tls,
      name: greetingName(pool.url, from.address),
      auth: username ? { user: username, pass: password } : undefined,
      // A password crosses no network in the clear.
      requireTLS: username !== "" && !THIS_MACHINE.includes(host),
    });
    await transport.sendMail({
      from: { name: from.name === DEFAULT_IDENTITY.name ? pool.name : from.name, address: from.address },
      to: { name: "", address: to },
      subject,
      text,
      headers: { "Auto-Submitted": "auto-generated", ...headers },
    });
    return {};
  } catch (error) {
    if (signal.aborted)
      return { failure: { reason: "unreachable", detail: `${host} did not answer in time` } };
    return { failure: mailFailureOf(error as SmtpError, from.address) };
  }
}

/** Mail servers refuse `localhost` and bare addresses, so it is the pool's own domain, or else the sender's. */
function greetingName(poolUrl: string, sender: string): string {
  const { hostname } = new URL(poolUrl);
  return /\.[a-z][\w-]*$/.test(hostname) ? hostname : sender.slice(sender.indexOf("@") + 1);
}
