export interface StreamEvent {
  readonly topic: string;
  readonly data: unknown;
}

/** Reads PocketBase's server-sent events until the stream ends. Each has a name, and one line of JSON. */
export async function readEvents(
  body: NonNullable<Response["body"]>,
  onEvent: (event: StreamEvent) => void,
): Promise<void> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const events = (unfinished + part.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const [, topic, data] = /(?:^|\n)event:([^\n]*)\ndata:([^\n]*)/.exec(event) ?? [];
      if (topic && data) onEvent({ topic, data: JSON.parse(data) });
    }
  }
}
