import { useHost } from "@quiniela/host";
import { Button, ErrorCallout, Form, FormActions, Note, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { setGroup } from "../commands/groups";
import { GroupNameField } from "../groups/group-name-field";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import type { ListedMember } from "./list-members";
import { MemberPicker } from "./member-picker";

interface GroupsDialogProps {
  readonly members: readonly ListedMember[];
  readonly onClose: () => void;
}

/** Puts the ticked members in a group, and stays open for the next. */
export function GroupsDialog({ members, onClose }: GroupsDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const [name, setName] = useState("");
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [news, setNews] = useState("");
  const chosen = members.filter(({ id }) => ticked.has(id));
  const count = chosen.length;

  const saving = useAction(async (group: string) => {
    setNews("");
    await setGroup(host, { group, memberIds: chosen.map(({ id }) => id) });
    setTicked(new Set());
    setName("");
    setNews(t(group ? "groups.done" : "groups.undone", { count, group }));
  });

  function tick(next: ReadonlySet<string>): void {
    setTicked(next);
    setNews("");
  }

  function submit(): void {
    if (count > 0 && name.trim()) saving.run(name.trim());
    else if (!saving.isPending) setNews(t("groups.incomplete"));
  }

  return (
    <TypingDialog hasTyping={count > 0 || name !== ""} title={t("groups.title")} onClose={onClose}>
      <Note>{t("groups.explanation")}</Note>
      <MemberPicker members={members} ticked={ticked} onChange={tick} />
      <Form onSubmit={submit}>
        <GroupNameField label={t("groups.name")} value={name} onChange={setName} />
        <ErrorCallout what={t("groups.failed")} error={saving.error} />
        <Note aria-live="polite">{count > 0 && !news ? t("groups.ticked", { count }) : news}</Note>
        <FormActions>
          {chosen.some(({ group }) => group) && (
            <Button isBusy={saving.isPending} onClick={() => saving.run("")}>
              {t("groups.takeOut")}
            </Button>
          )}
          <Button type="submit" variant="primary" isBusy={saving.isPending}>
            {t("groups.submit")}
          </Button>
        </FormActions>
      </Form>
    </TypingDialog>
  );
}
