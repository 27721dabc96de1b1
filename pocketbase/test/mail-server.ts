import { once } from "node:events";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll, vi } from "vitest";

const SMTP_PASSWORD = "p@ss/word-7";

/** A real SMTP server for a whole file, which asks for a password and parses what it takes. */
export async function mailServerForFile() {
  const mails = [];
  /** The SMTP code with which to refuse an address. */
  const refusals = new Map();

  /** While `isSilent`, each connection leaves here the function that greets it. */
  const line = { isSilent: false, waiting: [] };

  async function keep(stream, envelope) {
    const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
    const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
    mails.push({ ...mail, header, recipients: envelope.rcptTo.map(({ address }) => address) });
  }

  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onConnect: (_, greet) => (line.isSilent ? line.waiting.push(greet) : greet()),
    onAuth: ({ password }, _, done) =>
      done(password === SMTP_PASSWORD ? null : new Error("No"), { user: "pool" }),
    onRcptTo: ({ address }, _, done) =>
      done(
        refusals.has(address)
          ? Object.assign(new Error("No"), { responseCode: refusals.get(address) })
          : null,
      ),
    onData: (stream, { envelope }, done) => void keep(stream, envelope).then(() => done(), done),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => new Promise((closed) => server.close(closed)));

  const to = (address) => mails.filter(({ recipients }) => recipients.includes(address));
  return {
    env: {
      QUINIELA_SMTP_URL: `smtp://pool:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${server.server.address().port}`,
      QUINIELA_MAIL_FROM: "La penya <pool@example.com>",
    },
    refusals,
    line,
    to,
    firstTo: (address) => vi.waitUntil(() => to(address)[0], { timeout: 20_000, interval: 10 }),
  };
}
