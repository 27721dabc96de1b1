import { fullName } from "@quiniela/domain";
import { Button } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { AccessLinkDialog } from "./access-link-dialog";
import type { ListedMember } from "./list-members";
import styles from "./member-row.module.css";
import { RemoveMemberDialog } from "./remove-member-dialog";
import { RemoveUnsuitableDialog, UNSUITABLE, type Unsuitable } from "./remove-unsuitable-dialog";

/** What an admin can do for, or to, another member. */
export function MemberActions({ member }: { readonly member: ListedMember }): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState<"link" | "removal" | Unsuitable>();
  const close = () => setOpened(undefined);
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
        <Button variant="quiet" onClick={() => setOpened("removal")}>
          {t("removal.submit")}
        </Button>
      </fieldset>
      {opened === "link" && <AccessLinkDialog member={member} onClose={close} />}
      {opened === "removal" && <RemoveMemberDialog member={member} onClose={close} />}
      {(opened === "picture" || opened === "nickname") && (
        <RemoveUnsuitableDialog member={member} part={opened} onClose={close} />
      )}
    </>
  );
}
