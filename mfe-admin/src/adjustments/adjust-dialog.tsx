import { type AdjustmentDraft, type PoolPlayer, parseAdjustment } from "@quiniela/domain";
import {
  Button,
  Callout,
  Dialog,
  ErrorCallout,
  Field,
  Form,
  FormActions,
  failureOf,
  NameSearchField,
  ShowMore,
  TextField,
  useAction,
  useErrorText,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useFieldErrors } from "../commands/use-field-errors";
import { useT } from "../texts";
import styles from "./adjust-dialog.module.css";
import { readPoints, readTotals } from "./read-totals";

const AT_A_TIME = 30;

interface AdjustDialogProps {
  readonly players: readonly PoolPlayer[];
  readonly onSave: (draft: AdjustmentDraft) => Promise<void>;
  readonly onClose: () => void;
}

/** One box for each player, which a pasted table fills all at once. */
export function AdjustDialog({ players, onSave, onClose }: AdjustDialogProps): ReactNode {
  const t = useT();
  const errorText = useErrorText();
  const form = useRef<HTMLFormElement>(null);
  const [reason, setReason] = useState("");
  const [pasted, setPasted] = useState("");
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const read = useMemo(() => readTotals(pasted, players), [pasted, players]);
  const texts = { ...read.points, ...typed };

  const save = useAction(async () => {
    const points = Object.fromEntries(Object.entries(texts).map(([id, text]) => [id, readPoints(text)]));
    await onSave(parseAdjustment({ reason, points }));
    onClose();
  });
  const hasBadReason = useFieldErrors(save.error, form)("reason") !== undefined;
  const { code, params } = failureOf(save.error);

  const sorted = useMemo(() => [...players].sort((a, b) => a.fullName.localeCompare(b.fullName)), [players]);
  const search = useNameSearch(sorted);
  const list = useLongList(search.found, AT_A_TIME, ({ id }) => id === params.player);
  const count = Object.values(texts).filter(readPoints).length;

  return (
    <Dialog title={t("adjust.open")} onClose={onClose}>
      <Form ref={form} onSubmit={save.run}>
        <TextField
          label={t("adjust.reason")}
          hint={t("adjust.reasonHint")}
          autoComplete="off"
          value={reason}
          error={
            hasBadReason ? t(code === "name_required" ? "adjust.noReason" : "adjust.longReason") : undefined
          }
          onChange={setReason}
        />
        <Field label={t("adjust.paste")} hint={t("adjust.pasteHint")}>
          {(control) => (
            <textarea
              {...control}
              rows={2}
              value={pasted}
              onChange={(event) => setPasted(event.target.value)}
            />
          )}
        </Field>
        <div aria-live="polite">
          {read.unread.length > 0 && (
            <Callout tone="warning">{t("adjust.unread", { lines: read.unread.join(" · ") })}</Callout>
          )}
        </div>
        <NameSearchField search={search} />
        <fieldset className={styles.players}>
          <legend>{t("adjust.points")}</legend>
          {list.visible.map(({ id, fullName }) => (
            <TextField
              key={id}
              label={fullName}
              autoComplete="off"
              value={texts[id] ?? ""}
              error={id === params.player ? errorText(save.error) : undefined}
              onChange={(text) => setTyped({ ...typed, [id]: text })}
            />
          ))}
        </fieldset>
        <ShowMore list={list} />
        {!hasBadReason && !params.player && <ErrorCallout what={t("adjust.failed")} error={save.error} />}
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("adjust.submit", { count })}
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
