import { onDemand } from "@quiniela/ui";

export const LazyPicks = onDemand(() => import("./jornada-picks"));
