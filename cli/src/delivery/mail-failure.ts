import type { DeliveryFailure } from "@quiniela/api";

export interface SmtpError extends Error {
  readonly code?: string;
  /** The step that failed. */
  readonly command?: string;
  readonly responseCode?: number;
}

/**
 * Postfix and Exim hold back a refusal of the sender until the recipient is named. Then only the status (RFC 3463:
 * a bad sender, or a matter of policy) or the wording tells it from a bad mailbox.
 */
const NOT_ABOUT_MAILBOX = /\b[45]\.(7\.\d+|1\.[78])\b|\b(sender|relay|authenticat)/i;

/** Node gives a failed handshake no code that outlives the library's wrapping. */
const ABOUT_TLS = /certificate|\bSSL\b|\bTLS\b/;

export function mailFailureOf(error: SmtpError, sender: string): DeliveryFailure {
  // A failure to connect to each of a host's addresses has no message of its own.
  return { reason: reasonOf(error, sender), detail: (error.message || String(error.code)).slice(0, 300) };
}

function reasonOf(
  { code, command, responseCode, message }: SmtpError,
  sender: string,
): DeliveryFailure["reason"] {
  if (code === "EAUTH" || responseCode === 530) return "login";
  if (code === "ETLS" || (!responseCode && ABOUT_TLS.test(message))) return "insecure";
  if (!responseCode) return code === "EENVELOPE" ? "refused" : "unreachable";
  const isAboutSender =
    NOT_ABOUT_MAILBOX.test(message.replace(/\S+@\S+/g, "")) || message.includes(`<${sender}>`);
  if (command !== "RCPT TO" || isAboutSender || responseCode % 100 < 50) return "refused";
  return responseCode < 500 ? "busy" : "gone";
}
