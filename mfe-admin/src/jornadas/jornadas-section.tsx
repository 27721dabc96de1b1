import { useJornadas } from "@quiniela/ui";
import type { ReactNode } from "react";
import { LazyFeedNotice } from "../feed/lazy-feed-notice";
import { JornadaList } from "./jornada-list";

export default function JornadasSection(): ReactNode {
  return (
    <>
      <LazyFeedNotice />
      <JornadaList jornadas={useJornadas()} />
    </>
  );
}
