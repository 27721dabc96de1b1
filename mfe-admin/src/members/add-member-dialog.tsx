import { fullName } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { Button, ErrorCallout, Form, FormActions, Note, TextField, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { addMember } from "../commands/members";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";

export function AddMemberDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const [name, setName] = useState({ firstName: "", lastName: "" });
  const adding = useAction(async () => {
    await addMember(host, name);
    host.notify({ tone: "success", text: t("addMember.done", { name: fullName(name) }) });
    onClose();
  });

  return (
    <TypingDialog
      hasTyping={Object.values(name).some(Boolean)}
      title={t("addMember.title")}
      onClose={onClose}
    >
      <Form onSubmit={adding.run}>
        <Note>{t("addMember.explanation")}</Note>
        {(["firstName", "lastName"] as const).map((field) => (
          <TextField
            key={field}
            label={t(`addMember.${field}`)}
            autoComplete="off"
            value={name[field]}
            onChange={(value) => setName({ ...name, [field]: value })}
          />
        ))}
        <ErrorCallout what={t("addMember.failed")} error={adding.error} />
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={adding.isPending}>
            {t("addMember.submit")}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
