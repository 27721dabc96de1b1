import { once } from "node:events";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll, vi } from "vitest";
import { CERTIFICATE, trustForFile } from "./certificate";

const SMTP_PASSWORD = "p@ss/word-7";

const refusal = (answer) =>
  answer && Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) });

/**
 * A real SMTP server for a whole file, which parses what it takes. It is as strict as Outlook's: STARTTLS, then
 * only `AUTH LOGIN`, and no greeting from `localhost` or a bare address.
 */
export async function mailServerForFile() {
  const mails = [];
  /** The answer, such as "550 No such user", with which to refuse a sender, a recipient or the "password". */
  const refusals = new Map();

  /** While `isSilent`, each connection leaves here the function that greets it. */
  const line = { isSilent: false, waiting: [], connections: 0 };

  async function keep(stream, { envelope, secure, hostNameAppearsAs }) {
    const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
    const header = (name) => mail.headers.find(({ key }) => key === name)?.value;
    const recipients = envelope.rcptTo.map(({ address }) => address);
    mails.push({ ...mail, header, recipients, secure, greeting: hostNameAppearsAs });
  }

  const server = new SMTPServer({
    ...CERTIFICATE,
    authMethods: ["LOGIN"],
    disableReverseLookup: true,
    onConnect(_, greet) {
      line.connections++;
      if (line.isSilent) line.waiting.push(greet);
      else greet();
    },
    onAuth: ({ password }, _, done) =>
      done(refusal(password === SMTP_PASSWORD ? refusals.get("password") : "535 No"), { user: "pool" }),
    onMailFrom: ({ address }, { hostNameAppearsAs: name }, done) =>
      done(refusal(/^localhost$|^\[/.test(name) ? "504 Need a full hostname" : refusals.get(address))),
    onRcptTo: ({ address }, _, done) => done(refusal(refusals.get(address))),
    onData: (stream, session, done) => void keep(stream, session).then(() => done(), done),
  });
  // The command hangs up on a mail that it has given up.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => new Promise((closed) => server.close(closed)));

  const to = (address) => mails.filter(({ recipients }) => recipients.includes(address));
  return {
    env: {
      ...trustForFile(),
      QUINIELA_SMTP_URL: `smtp://pool:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${server.server.address().port}`,
      QUINIELA_MAIL_FROM: '"Porra, els amics" <pool@example.com>',
    },
    refusals,
    line,
    to,
    firstTo: (address) => vi.waitUntil(() => to(address)[0], { timeout: 20_000, interval: 10 }),
  };
}
