import { fullName, type Member } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import { ConfirmDialog } from "@quiniela/ui";
import type { ReactNode } from "react";
import { removeNickname, removePicture } from "../commands/members";
import { useT } from "../texts";
import styles from "./member-row.module.css";

/** What a member chooses, and an admin may take away. */
export const UNSUITABLE = ["picture", "nickname"] as const;
export type Unsuitable = (typeof UNSUITABLE)[number];

const REMOVE = { picture: removePicture, nickname: removeNickname };

interface RemoveUnsuitableDialogProps {
  readonly member: Member;
  readonly part: Unsuitable;
  readonly onClose: () => void;
}

export function RemoveUnsuitableDialog({ member, part, onClose }: RemoveUnsuitableDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  return (
    <ConfirmDialog
      isDestructive
      title={t(`unsuitable.${part}`)}
      confirmLabel={t(`unsuitable.${part}`)}
      failure={t("unsuitable.failed")}
      onConfirm={() => REMOVE[part](host, member.id)}
      onClose={onClose}
    >
      <p className={styles.exhibit}>
        {part === "picture" ? <Avatar player={member} /> : <q>{member.nickname}</q>}
      </p>
      <p>{t("unsuitable.effect", { name: fullName(member) })}</p>
    </ConfirmDialog>
  );
}
