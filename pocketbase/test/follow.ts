import { onTestFinished, vi } from "vitest";

/** Subscribes a client to realtime topics for the rest of a test, and gathers what it hears. */
export async function follow(client, topics) {
  const aborter = new AbortController();
  onTestFinished(() => aborter.abort());
  const response = await fetch(client.buildURL("/api/realtime"), { signal: aborter.signal });
  const events = [];
  gather(response.body, events).catch((error) => {
    if (!aborter.signal.aborted) throw error;
  });

  /** Waits for an event on a topic, and resolves to its data. */
  const heard = (topic, matches = () => true) =>
    vi.waitUntil(() => events.find((event) => event.topic === topic && matches(event.data))?.data, {
      timeout: 10_000,
      interval: 10,
    });

  const { clientId } = await heard("PB_CONNECT");
  await client.send("/api/realtime", { method: "POST", body: { clientId, subscriptions: topics } });
  return { heard, all: (topic) => events.filter((event) => event.topic === topic).map(({ data }) => data) };
}

async function gather(stream, events) {
  let rest = "";
  for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
    const messages = (rest + chunk).split("\n\n");
    rest = messages.pop();
    for (const message of messages) {
      events.push({
        topic: /^event:(.*)/m.exec(message)[1],
        data: JSON.parse(/^data:(.*)/m.exec(message)[1]),
      });
    }
  }
}
