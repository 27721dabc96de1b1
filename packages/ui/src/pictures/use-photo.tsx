import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Action } from "../forms/use-action";
import { readPhoto } from "./crop";

interface ChosenPhoto {
  /** Goes anywhere in the page, and draws nothing. */
  readonly input: ReactNode;
  /** Opens the device's own chooser. */
  readonly choose: () => void;
  readonly photo: ImageBitmap | undefined;
  readonly discard: () => void;
}

/** A picture from the device. It is read through `run`, whose action then tells of a file that will not do. */
export function usePhoto(mostBytes: number, run: Action<[() => Promise<void>]>["run"]): ChosenPhoto {
  const chooser = useRef<HTMLInputElement>(null);
  const [photo, setPhoto] = useState<ImageBitmap>();
  useEffect(() => () => photo?.close(), [photo]);
  return {
    input: (
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise the same file could not be chosen again.
          target.value = "";
          if (file) run(() => readPhoto(file, mostBytes).then(setPhoto));
        }}
      />
    ),
    choose: () => chooser.current?.click(),
    photo,
    discard: () => setPhoto(undefined),
  };
}
