import { assertReopenable } from "@quiniela/domain";
import {
  Button,
  Callout,
  Dialog,
  ErrorCallout,
  Form,
  FormActions,
  useAction,
  useFormErrors,
  useHost,
  useJornadaName,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { reopenJornada } from "../commands/jornadas";
import { DeadlineField } from "../jornada-form/deadline-field";
import { readJornada, typedJornadaFrom } from "../jornada-form/typed-jornada";
import { timeFromInstant } from "../jornada-form/typed-time";
import { useT } from "../texts";
import type { JornadaDialogProps } from "./jornada-dialog-props";

export function ReopenDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const [date, setDate] = useState(() => timeFromInstant(jornada.date));
  const reopen = useAction(async () => {
    const draft = readJornada({ ...typedJornadaFrom(jornada), date }, [jornada.type], jornada.lock);
    assertReopenable({ ...jornada, date: draft.date }, host.pool.now());
    await reopenJornada(host, jornada, draft.date);
    host.notify({ tone: "success", text: t("reopen.done") });
    onClose();
  });
  const { formRef, errorAt, unplaced } = useFormErrors(reopen.error, ["date"]);

  return (
    <Dialog title={t("reopen.title", { jornada: nameOf(jornada) })} onClose={onClose}>
      <Form ref={formRef} onSubmit={reopen.run}>
        <Callout tone="warning">{t("reopen.picksWereVisible")}</Callout>
        {jornada.lock === "match" && <p>{t("reopen.byMatch")}</p>}
        <DeadlineField lock={jornada.lock} value={date} error={errorAt("date")} onChange={setDate} />
        <ErrorCallout what={t("reopen.failed")} error={unplaced} />
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={reopen.isPending}>
            {t("reopen.submit")}
          </Button>
        </FormActions>
      </Form>
    </Dialog>
  );
}
