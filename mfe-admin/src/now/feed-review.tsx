import { useHost, useSeason } from "@quiniela/host";
import type { Choices, ReadJornada } from "@quiniela/importers/portable";
import { Dialog } from "@quiniela/ui";
import type { ReactNode } from "react";
import { applyImport } from "../commands/imports";
import { FeedSection } from "../feed/feed-section";
import { useImportTarget } from "../import/use-import-target";
import { useT } from "../texts";

export default function FeedReview({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const { target, revisions } = useImportTarget();

  async function apply(jornadas: readonly ReadJornada[], choices: Choices): Promise<void> {
    await applyImport(host, { seasonId: season.id, revisions, jornadas, choices });
    host.notify({ tone: "success", text: t("import.done") });
  }

  return (
    <Dialog title={t("now.feed")} onClose={onClose}>
      <FeedSection target={target} onApply={apply} />
    </Dialog>
  );
}
