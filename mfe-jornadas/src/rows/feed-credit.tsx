import { useSeason } from "@quiniela/host";
import { Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

/** The line that football-data.org asks for wherever its data is shown. */
export function FeedCredit(): ReactNode {
  const t = useT();
  return useSeason().isFed && <Note>{t("page.credit")}</Note>;
}
