import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { mailFailureOf } from "./mail-failure";
import { sendMail } from "./send-mail";

const FROM = { name: "Quiniela", address: "pool@example.com" };
const MAIL = {
  to: "ana@example.com",
  subject: "Hi",
  text: "Hi",
  pool: { name: "Ours", url: "https://pool.example.com" },
};
const PLAIN = { disabledCommands: ["STARTTLS"], allowInsecureAuth: true };

async function sendThrough(options, smtp, signal = new AbortController().signal) {
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    ...options,
  });
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const { port } = server.server.address();
  return sendMail(
    { from: FROM, smtp: { host: "127.0.0.1", port, tls: false, username: "", password: "", ...smtp } },
    MAIL,
    signal,
  );
}

test("a server with no STARTTLS and no password takes a mail, greeted by the pool's domain", async () => {
  const onMailFrom = vi.fn((_address, _session, done) => done());
  expect(await sendThrough({ ...PLAIN, onMailFrom })).toEqual({});
  expect(onMailFrom.mock.calls[0][1].hostNameAppearsAs).toBe("pool.example.com");
});

test.each(["onConnect", "onRcptTo", "onData"])(
  "a server that hangs in %s is left when the time is up",
  async (step) => {
    const time = new AbortController();
    const onClose = vi.fn();
    const { failure } = await sendThrough({ ...PLAIN, onClose, [step]: () => time.abort() }, {}, time.signal);
    expect(failure).toEqual({ reason: "unreachable", detail: "127.0.0.1 did not answer in time" });
    await vi.waitUntil(() => onClose.mock.calls.length > 0, { timeout: 10_000 });
  },
);

test.each([
  ["an untrusted certificate in STARTTLS", {}, {}],
  ["an untrusted certificate from the start", { secure: true }, { tls: true }],
  // It is 127.0.0.1, under a name that passes for another machine's.
  ["no encryption on the way to another machine", PLAIN, { host: "127.1" }],
])("the password is not sent with %s", async (_, options, smtp) => {
  const onAuth = vi.fn();
  const { failure } = await sendThrough(
    { ...options, onAuth },
    { username: "pool", password: "secret", ...smtp },
  );
  expect(failure.reason).toBe("insecure");
  expect(onAuth).not.toHaveBeenCalled();
});

test.each([
  ["550 5.1.1 <sender@example.com>: Recipient address rejected", "gone"],
  ["452 4.2.2 Mailbox full", "busy"],
  ["553 <pool@example.com>: not owned by user", "refused"],
  ["550 Sender verify failed", "refused"],
  ["554 5.7.1 Access denied", "refused"],
  ["421 Closing", "refused"],
])("the answer %s to a recipient means %s", (message, reason) => {
  const error = { code: "EENVELOPE", command: "RCPT TO", responseCode: Number(message.slice(0, 3)), message };
  expect(mailFailureOf(error, FROM.address).reason).toBe(reason);
});
