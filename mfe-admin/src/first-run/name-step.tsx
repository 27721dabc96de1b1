import { useHost, useStore } from "@quiniela/host";
import { DEFAULT_IDENTITY, type IdentityChanges } from "@quiniela/identity";
import { Button, Card, ErrorCallout, Form, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { changeIdentity } from "../commands/identity";
import { IdentityFields } from "../identity/identity-fields";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { LeaveGuard } from "../typing/leave-guard";
import styles from "./first-run.module.css";
import { StepBar, type StepProps } from "./step-frame";

export function NameStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  const host = useHost();
  const identity = useStore(host.identity);
  // A pool that has no name yet most likely speaks as its organiser does.
  const [suggested] = useState<IdentityChanges>(() =>
    identity.name === DEFAULT_IDENTITY.name && identity.language === DEFAULT_IDENTITY.language
      ? { language: host.language.get() }
      : {},
  );
  const [typed, setTyped] = useState(suggested);
  const save = useAction(async () => {
    await changeIdentity(host, typed);
    onDone();
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["name"]);

  return (
    <Form ref={formRef} onSubmit={() => save.run()}>
      <Card className={styles.fields}>
        <IdentityFields
          value={{ ...identity, ...typed }}
          errorAt={errorAt}
          onChange={(changes) => setTyped({ ...typed, ...changes })}
        />
      </Card>
      <StepBar>
        <ErrorCallout what={t("start.failed")} error={unplaced} />
        <Button type="submit" variant="primary" isBusy={save.isPending}>
          {t("start.continue")}
        </Button>
      </StepBar>
      <LeaveGuard hasTyping={differs(typed, { ...identity, ...suggested })} />
    </Form>
  );
}
