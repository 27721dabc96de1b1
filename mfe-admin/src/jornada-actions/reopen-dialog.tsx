import { assertReopenable } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { reopenJornada } from "../commands/jornadas";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { DeadlineField } from "../jornada-form/deadline-field";
import { readJornada, typedJornadaFrom } from "../jornada-form/typed-jornada";
import { timeFromInstant } from "../jornada-form/typed-time";
import { useT } from "../texts";
import { ReopeningDialog } from "./reopening-dialog";

export function ReopenDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const [date, setDate] = useState(() => timeFromInstant(jornada.date));

  async function reopen(): Promise<void> {
    const draft = readJornada({ ...typedJornadaFrom(jornada), date }, [jornada.type], jornada.lock);
    assertReopenable({ ...jornada, date: draft.date }, host.pool.now());
    await reopenJornada(host, jornada, draft.date);
    host.notify({ tone: "success", text: t("reopen.done") });
  }

  return (
    <ReopeningDialog kind="reopen" jornadaName={nameOf(jornada)} onReopen={reopen} onClose={onClose}>
      {(error) => (
        <>
          {jornada.lock === "match" && <p>{t("reopen.byMatch")}</p>}
          <DeadlineField lock={jornada.lock} value={date} error={error} onChange={setDate} />
        </>
      )}
    </ReopeningDialog>
  );
}
