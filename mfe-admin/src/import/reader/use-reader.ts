import { ImportError } from "@quiniela/importers/portable";
import { useEffect, useRef, useState } from "react";
import type { OptionsOf, ReaderName, ReadingOf } from "./create-reader";
import { type StartReader, startWorker } from "./start-worker";

/** Long enough that a line is not found fault with while it is being typed. */
const TYPING_PAUSE = 400;

export interface Reader<Reading = unknown> {
  /** The last outcome stays up while the next is awaited. */
  readonly reading?: Reading;
  readonly error?: unknown;
  /** Is new with each outcome. */
  readonly version: number;
  readonly isBusy: boolean;
  /** From 0 to 1, while a spreadsheet is being opened. */
  readonly progress?: number;
  readonly isCancelled: boolean;
  readonly setCancelled: (isCancelled: boolean) => void;
}

interface Outcome<Reading> extends Pick<Reader<Reading>, "reading" | "error" | "version"> {
  readonly content?: File | string;
  readonly asked?: string;
}

/** Reads a file or a text off the main thread, and again whenever it or the `options`, which must be JSON, change. */
export function useReader<Name extends ReaderName>(
  reader: Name,
  content: File | string,
  options: OptionsOf<Name>,
  start: StartReader = startWorker,
): Reader<ReadingOf<Name>> {
  const [outcome, setOutcome] = useState<Outcome<ReadingOf<Name>>>({ version: 0 });
  const [progress, setProgress] = useState<number>();
  const [cancelled, setCancelled] = useState<File | string>();
  const running = useRef<ReturnType<StartReader>>(undefined);
  const last = useRef<Outcome<never>>({ version: 0 });
  const file = typeof content === "string" ? undefined : content;
  const isCancelled = cancelled === content;
  const asked = JSON.stringify(options);

  useEffect(() => {
    if (isCancelled) return undefined;
    let isDead = false;
    const { send, stop } = start((reply) => {
      if (reply && "progress" in reply) return setProgress(reply.progress);
      isDead ||= !reply;
      if (reply && reply.id !== last.current.version) return;
      if (reply && "reading" in reply)
        return setOutcome({ ...last.current, reading: reply.reading as ReadingOf<Name> });
      setOutcome({
        ...last.current,
        error: reply?.refusal ? new ImportError(...reply.refusal) : new Error("Not read"),
      });
    });
    running.current = {
      send: (request) =>
        isDead ? setOutcome({ ...last.current, error: new Error("Not read") }) : send(request),
      stop,
    };
    return stop;
  }, [start, file, isCancelled]);

  useEffect(() => {
    if (isCancelled) return undefined;
    const isTyped = !file && content !== last.current.content;
    const id = last.current.version + 1;
    last.current = { version: id, content, asked };
    const send = () => running.current?.send({ id, reader, content, options: JSON.parse(asked) });
    const timer = setTimeout(send, isTyped ? TYPING_PAUSE : 0);
    return () => clearTimeout(timer);
  }, [start, reader, content, file, asked, isCancelled]);

  return {
    ...outcome,
    isBusy: !isCancelled && (outcome.content !== content || outcome.asked !== asked),
    progress,
    isCancelled,
    setCancelled(is) {
      setProgress(undefined);
      setCancelled(is ? content : undefined);
    },
  };
}
