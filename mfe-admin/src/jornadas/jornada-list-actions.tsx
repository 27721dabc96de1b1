import { useJornadas } from "@quiniela/host";
import type { ReactNode } from "react";
import { SeasonOffer } from "../by-match/season-offer";
import { LazyFeedNotice } from "../feed/lazy-feed-notice";
import { AddJornadas } from "./add-jornadas";

/** What an admin sees above a matchday: what needs them and, in an empty season, how to fill it. */
export function JornadaListActions(): ReactNode {
  const isEmpty = useJornadas().length === 0;
  return (
    <>
      <LazyFeedNotice />
      <SeasonOffer withinDays={7} />
      {isEmpty && <AddJornadas />}
    </>
  );
}
