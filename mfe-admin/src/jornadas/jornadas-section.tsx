import { useJornadas } from "@quiniela/ui";
import type { ReactNode } from "react";
import { JornadaList } from "./jornada-list";

export default function JornadasSection(): ReactNode {
  return <JornadaList jornadas={useJornadas()} />;
}
