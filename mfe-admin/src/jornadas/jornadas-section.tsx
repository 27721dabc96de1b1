import { useJornadas } from "@quiniela/host";
import type { ReactNode } from "react";
import { SeasonOffer } from "../by-match/season-offer";
import { LazyFeedNotice } from "../feed/lazy-feed-notice";
import { JornadaList } from "./jornada-list";

export default function JornadasSection(): ReactNode {
  return (
    <>
      <LazyFeedNotice />
      <SeasonOffer />
      <JornadaList jornadas={useJornadas()} />
    </>
  );
}
