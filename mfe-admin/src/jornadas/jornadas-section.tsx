import { useJornadas } from "@quiniela/host";
import type { ReactNode } from "react";
import { SeasonOffer } from "../by-match/season-offer";
import { RecentlyDeleted } from "../deletions/recently-deleted";
import { LazyFeedNotice } from "../feed/lazy-feed-notice";
import { JornadaList } from "./jornada-list";

export default function JornadasSection(): ReactNode {
  const jornadas = useJornadas();
  return (
    <>
      <LazyFeedNotice />
      <SeasonOffer />
      <JornadaList jornadas={jornadas} />
      <RecentlyDeleted kind="jornada" present={jornadas} />
    </>
  );
}
