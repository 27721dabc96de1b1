import { LOADING, ready, useFetched, useHost } from "@quiniela/host";
import type { Listed } from "@quiniela/importers/competitions";
import type { Reading } from "@quiniela/importers/portable";
import type { Loadable } from "@quiniela/remote-contract";
import { useState } from "react";
import { readEdition } from "../competition/read-edition";

/** An edition's matches, fetched as it is chosen. Unlike with `useFetched`, the last one's never stand in. */
export function useEdition(listed: Listed | undefined): Loadable<Reading> | undefined {
  const host = useHost();
  const [attempt, setAttempt] = useState(0);
  const key = [listed?.id, listed?.year, attempt].join();
  const retry = () => setAttempt(attempt + 1);

  const fetched = useFetched(async () => {
    const failed = (error: unknown): Loadable<Reading> => ({ status: "failed", error, retry });
    return { key, edition: listed && (await readEdition(host, listed).then(ready, failed)) };
  }, key);
  return (
    listed && (fetched.status === "ready" && fetched.value.key === key ? fetched.value.edition : LOADING)
  );
}
