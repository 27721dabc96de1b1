import { REMOTE_PATHS } from "@quiniela/site";
import { Callout, Link } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { useHeldBack } from "./use-held-back";

/** Tells an admin, away from the import's section, that automatic results need them. Otherwise it draws nothing. */
export default function FeedNotice(): ReactNode {
  const t = useT();
  const heldBack = useHeldBack();
  const first = heldBack.status === "ready" && heldBack.value[0];
  return (
    first && (
      <Callout tone="warning">
        {first} <Link href={`${REMOTE_PATHS.admin}/import`}>{t("feed.title")}</Link>
      </Callout>
    )
  );
}
