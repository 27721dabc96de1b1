import type { ReactNode } from "react";
import { LazyFeedNotice } from "../feed/lazy-feed-notice";
import { AddJornadas } from "./add-jornadas";

/** What an admin sees above the players' list of jornadas. */
export function JornadaListActions(): ReactNode {
  return (
    <>
      <LazyFeedNotice />
      <AddJornadas />
    </>
  );
}
