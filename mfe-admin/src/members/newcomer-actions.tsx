import { Button } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { InvitationsDialog } from "../invitations/invitations-dialog";
import { useT } from "../texts";
import { AddMemberDialog } from "./add-member-dialog";
import styles from "./member-list.module.css";

/** The two ways to bring someone in. */
export function NewcomerActions(): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState<"invitations" | "name">();
  const close = () => setOpened(undefined);
  return (
    <div className={styles.newcomers}>
      <Button variant="primary" onClick={() => setOpened("invitations")}>
        {t("invitations.title")}
      </Button>
      <Button onClick={() => setOpened("name")}>{t("addMember.title")}</Button>
      {opened === "invitations" && <InvitationsDialog onClose={close} />}
      {opened === "name" && <AddMemberDialog onClose={close} />}
    </div>
  );
}
