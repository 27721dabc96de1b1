import { fullName, type Member } from "@quiniela/domain";
import { useFetched, useHost } from "@quiniela/host";
import { Button, Callout, ErrorCallout, FormActions, Loaded, Note, Stack, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { mergeMembers, previewMerge } from "../commands/members";
import { useT } from "../texts";

interface MergeSummaryProps {
  readonly from: Member;
  readonly into: Member;
  readonly onClose: () => void;
}

/** What a merge will do, and the button that does it. */
export function MergeSummary({ from, into, onClose }: MergeSummaryProps): ReactNode {
  const t = useT();
  const host = useHost();
  const names = { from: fullName(from), into: fullName(into) };
  const preview = useFetched(() => previewMerge(host, from.id, into.id), `${from.id} ${into.id}`);
  const merging = useAction(async () => {
    await mergeMembers(host, from.id, into.id);
    host.notify({ tone: "success", text: t("merge.done") });
    onClose();
  });

  return (
    <>
      <Stack aria-live="polite">
        <Loaded from={preview}>
          {({ picks, answers }) => (
            <>
              <p>
                {t("merge.picks", { ...names, count: picks.moved })}{" "}
                {answers.moved > 0 && t("merge.answers", { count: answers.moved })}
              </p>
              {picks.shared > 0 && <p>{t("merge.sharedPicks", { count: picks.shared })}</p>}
              {answers.shared > 0 && <p>{t("merge.sharedAnswers", { count: answers.shared })}</p>}
              <Note>{t("merge.rest")}</Note>
              <Callout tone="warning">{t("merge.final", names)}</Callout>
            </>
          )}
        </Loaded>
      </Stack>
      <ErrorCallout what={t("merge.failed")} error={merging.error} />
      <FormActions>
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        {preview.status === "ready" && (
          <Button variant="danger" isBusy={merging.isPending} onClick={() => merging.run()}>
            {t("merge.submit")}
          </Button>
        )}
      </FormActions>
    </>
  );
}
