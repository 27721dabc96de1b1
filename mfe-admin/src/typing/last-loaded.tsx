import { Loaded } from "@quiniela/ui";
import { type ComponentProps, type ReactNode, useState } from "react";

/**
 * `Loaded`, for a value that is fetched again while something is typed into what it draws. If that fails, it
 * says so above the last value, which stays up with its typing.
 */
export function LastLoaded<T>({ from, children }: ComponentProps<typeof Loaded<T>>): ReactNode {
  const [last, setLast] = useState(from);
  if (from.status === "ready" && from !== last) setLast(from);
  return (
    <>
      <Loaded from={from}>{() => null}</Loaded>
      {last.status === "ready" && children(last.value)}
    </>
  );
}
