import type { Deletion } from "@quiniela/api";
import { useFetched, useHost } from "@quiniela/host";
import { Button, Callout, Loaded, Note, Stack, useAction, useFormats, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { fetchDeletions } from "../commands/deletions";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import styles from "./recently-deleted.module.css";
import { useUndo } from "./use-undo";

interface RecentlyDeletedProps {
  readonly kind: Deletion["kind"];
  /** Those that exist. The list is fetched again when they change, on any device. */
  readonly present: readonly { readonly id: string }[];
}

/** What can still be restored. With nothing, it draws nothing. */
export function RecentlyDeleted({ kind, present }: RecentlyDeletedProps): ReactNode {
  const t = useT();
  const host = useHost();
  const deletions = useFetched(() => fetchDeletions(host), present.map(({ id }) => id).join());
  if (deletions.status === "loading") return null;
  const ofKind = (all: readonly Deletion[]) => all.filter((deletion) => deletion.kind === kind);
  if (deletions.status === "ready" && ofKind(deletions.value).length === 0) return null;

  return (
    <Stack>
      <h3>{t(`undo.${kind}.list`)}</h3>
      <Loaded from={deletions}>
        {(all) => (
          <RowList>
            {ofKind(all).map((deletion) => (
              <DeletionRow key={deletion.id} deletion={deletion} />
            ))}
          </RowList>
        )}
      </Loaded>
    </Stack>
  );
}

function DeletionRow({ deletion }: { readonly deletion: Deletion }): ReactNode {
  const t = useT();
  const formats = useFormats();
  const name = useJornadaName()(deletion);
  const { restore, whyNotRestored } = useUndo();
  const restoring = useAction(() => restore({ ...deletion, name }));
  return (
    <li className={styles.deletion}>
      <div>
        <strong>{name}</strong>
        <Note>{t("undo.until", { date: formats.shortDate(deletion.expires) })}</Note>
      </div>
      <Button
        aria-label={`${t("undo.restore")}: ${name}`}
        isBusy={restoring.isPending}
        onClick={() => restoring.run()}
      >
        {t("undo.restore")}
      </Button>
      {restoring.error !== undefined && <Callout tone="error">{whyNotRestored(restoring.error)}</Callout>}
    </li>
  );
}
