import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

function textOf(line, headers, body = "") {
  const fields = Object.entries({ Host: "pool", "Content-Length": Buffer.byteLength(body), ...headers });
  return [`${line} HTTP/1.1`, ...fields.map((field) => field.join(": ")), "", body].join("\r\n");
}

const statusesIn = (replies) =>
  [...replies.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status));

/** Sends one request many times down one connection, which is far quicker than `fetch`. Resolves to the statuses. */
export async function pipelined(url, path, headers, count) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  const request = (more) => textOf(`HEAD ${path}`, { ...headers, ...more });
  socket.write(request().repeat(count - 1) + request({ Connection: "close" }));
  return statusesIn(await text(socket));
}

/**
 * Sends a request on a connection of its own, but for its last `withheld` bytes, and resolves once the
 * door has read that much.
 */
export async function sendRaw(url, line, headers, body, withheld = 0) {
  const whole = textOf(line, { Connection: "close", "Content-Type": "application/json", ...headers }, body);
  const cut = whole.length - withheld;
  const socket = connect(new URL(url).port, "127.0.0.1");
  await once(socket, "connect");
  const reply = text(socket).catch(() => "");
  await new Promise((resolve) => socket.write(whole.slice(0, cut), resolve));
  // The door reads its connections in the order in which it took them.
  await pipelined(url, "/remotes.json", {}, 1);
  return {
    finish: () => socket.write(whole.slice(cut)),
    hangUp: () => socket.destroy(),
    /** As `outcome` has it. */
    async outcome() {
      const [status] = statusesIn(await reply);
      return status === 200
        ? "accepted"
        : `${status} ${/"code":"(\w+)"/.exec(await reply)?.[1] ?? ""}`.trim();
    },
  };
}
