import { useSeason } from "@quiniela/host";
import type { Award } from "@quiniela/scoring-engine";
import { Badge } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "./texts";

interface PointsProps {
  readonly award?: Award;
  /** Leaves out `pts`, under a heading that says so. */
  readonly isBare?: boolean;
}

/** What a prediction earned, and as what kind of hit. */
export function Points({ award, isBare }: PointsProps): ReactNode {
  const t = useT();
  const { pick } = useSeason();
  const count = award?.points ?? 0;
  const points = isBare ? count : t("common.points", { count });
  if (!award?.points) return <Badge tone="plain">{points}</Badge>;
  if (award.hit === "miss") return <Badge>+{points}</Badge>;
  // In 1X2 the right sign is all there is to get.
  const hit = pick === "outcome" ? "sign" : award.hit;
  return (
    <Badge tone={hit === "outcome" ? "outcome" : "exact"}>
      {t(`picks.${hit}`)} +{points}
    </Badge>
  );
}
