import { LIMITS } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { type IdentityChanges, parseIdentityChanges } from "@quiniela/identity";
import { Button, Card, ErrorCallout, Form, FormActions, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { changeIdentity } from "../commands/identity";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { LeaveGuard } from "../typing/leave-guard";
import { IdentityFields } from "./identity-fields";
import { ParagraphsField } from "./paragraphs-field";

export function IdentityForm(): ReactNode {
  const t = useT();
  const host = useHost();
  const [typed, setTyped] = useState<IdentityChanges>({});
  const identity = useStore(host.identity);
  const shown = { ...identity, ...typed };
  const change = (changes: IdentityChanges) => setTyped({ ...typed, ...changes });
  const save = useAction(async () => {
    await changeIdentity(host, parseIdentityChanges(typed));
    setTyped((latest) => (latest === typed ? {} : latest));
    host.notify({ tone: "success", text: t("identity.done") });
  });
  const { formRef, errorAt, unplaced } = useFormErrors(save.error, ["name", "welcome"]);

  return (
    <Card>
      <h3>{t("identity.title")}</h3>
      <Form ref={formRef} onSubmit={save.run}>
        <IdentityFields value={shown} errorAt={errorAt} onChange={change} />
        <ParagraphsField
          label={t("identity.welcome")}
          hint={t("identity.welcomeHint", { limit: LIMITS.welcomeLength })}
          rows={3}
          value={shown.welcome}
          error={errorAt("welcome")}
          onChange={(welcome) => change({ welcome })}
        />
        <ErrorCallout what={t("identity.failed")} error={unplaced} />
        <FormActions>
          <Button type="submit" variant="primary" isBusy={save.isPending}>
            {t("identity.submit")}
          </Button>
        </FormActions>
        <LeaveGuard hasTyping={differs(typed, identity)} />
      </Form>
    </Card>
  );
}
