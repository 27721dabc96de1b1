import { fullName } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { Button, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { removeMember } from "../commands/members";
import { useUndo } from "../deletions/use-undo";
import { useT } from "../texts";
import { AccessLinkDialog } from "./access-link-dialog";
import type { ListedMember } from "./list-members";
import styles from "./member-row.module.css";
import { RemoveUnsuitableDialog, UNSUITABLE, type Unsuitable } from "./remove-unsuitable-dialog";

interface MemberActionsProps {
  readonly member: ListedMember;
  readonly onMerge: () => void;
}

/** What an admin can do for, or to, another member. */
export function MemberActions({ member, onMerge }: MemberActionsProps): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState<"link" | Unsuitable>();
  const close = () => setOpened(undefined);
  const host = useHost();
  const { deleteAtOnce } = useUndo();
  const { id } = member;
  const removing = useAction(() =>
    deleteAtOnce({ id, kind: "member", name: fullName(member) }, () => removeMember(host, id)),
  );
  return (
    <>
      <fieldset className={styles.actions} aria-label={t("members.accountOf", { name: fullName(member) })}>
        <Button variant="quiet" onClick={() => setOpened("link")}>
          {t(`accessLink.${member.link}`)}
        </Button>
        {UNSUITABLE.filter((part) => member[part]).map((part) => (
          <Button key={part} variant="quiet" onClick={() => setOpened(part)}>
            {t(`unsuitable.${part}`)}
          </Button>
        ))}
        <Button variant="quiet" onClick={onMerge}>
          {t("merge.submit")}
        </Button>
        <Button variant="quiet" isBusy={removing.isPending} onClick={() => removing.run()}>
          {t("removal.submit")}
        </Button>
      </fieldset>
      {opened === "link" && <AccessLinkDialog member={member} onClose={close} />}
      {(opened === "picture" || opened === "nickname") && (
        <RemoveUnsuitableDialog member={member} part={opened} onClose={close} />
      )}
    </>
  );
}
