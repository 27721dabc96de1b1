import { type AdjustmentDraft, type PoolPlayer, parseAdjustment } from "@quiniela/domain";
import {
  Button,
  Callout,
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
  useFormErrors,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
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
  const [reason, setReason] = useState("");
  const [pasted, setPasted] = useState("");
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const read = useMemo(() => readTotals(pasted, players), [pasted, players]);
  const texts = { ...read.points, ...typed };

  const points = Object.fromEntries(players.map(({ id }) => [id, readPoints(texts[id] ?? "")]));
  const save = useAction(async () => {
    await onSave(parseAdjustment({ reason, points }));
    onClose();
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["reason"]);
  const { code, params } = failureOf(save.error);

  const sorted = useMemo(() => [...players].sort((a, b) => a.fullName.localeCompare(b.fullName)), [players]);
  const search = useNameSearch(sorted);
  const refused = players.find(({ id }) => id === params.player);
  const listed = refused && !search.found.includes(refused) ? [refused, ...search.found] : search.found;
  const list = useLongList(listed, AT_A_TIME, (player) => player === refused);
  const count = Object.values(points).filter(Boolean).length;

  return (
    <TypingDialog
      title={t("adjust.open")}
      hasTyping={[reason, pasted, ...Object.values(typed)].some(Boolean)}
      onClose={onClose}
    >
      <Form ref={formRef} onSubmit={save.run}>
        <TextField
          label={t("adjust.reason")}
          hint={t("adjust.reasonHint")}
          autoComplete="off"
          value={reason}
          error={errorAt("reason") && t(code === "name_required" ? "adjust.noReason" : "adjust.longReason")}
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
        {!refused && <ErrorCallout what={t("adjust.failed")} error={unplaced} />}
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("adjust.submit", { count })}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
