import { Button, Callout, ErrorCallout, Form, FormActions, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";

interface ReopeningDialogProps {
  /** Which texts it takes. */
  readonly kind: "reopen" | "reopenMatch";
  readonly jornadaName: string;
  readonly onReopen: () => Promise<void>;
  readonly onClose: () => void;
  /** The fields, given what is wrong with the time at which it would lock again. */
  readonly children: (timeError?: string) => ReactNode;
}

/** The question before a jornada or one match is reopened. */
export function ReopeningDialog({
  kind,
  jornadaName,
  onReopen,
  onClose,
  children,
}: ReopeningDialogProps): ReactNode {
  const t = useT();
  const [isTouched, setTouched] = useState(false);
  const reopen = useAction(() => onReopen().then(onClose));
  const { formRef, errorAt, unplaced } = useFormErrors(reopen.error, ["date", "kickoff"]);
  return (
    <TypingDialog
      hasTyping={isTouched}
      title={t(`${kind}.title`, { jornada: jornadaName })}
      onClose={onClose}
    >
      <Form ref={formRef} onChange={() => setTouched(true)} onSubmit={reopen.run}>
        <Callout tone="warning">{t(`${kind}.picksWereVisible`)}</Callout>
        {children(errorAt("date") ?? errorAt("kickoff"))}
        <ErrorCallout what={t(`${kind}.failed`)} error={unplaced} />
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={reopen.isPending}>
            {t(`${kind}.submit`)}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
