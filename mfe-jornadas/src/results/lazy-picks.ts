import { onDemand } from "./on-demand";

export const LazyPicks = onDemand(() => import("./jornada-picks"));
