import { fullName } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import { Badge, Checkbox, ConfirmDialog, ErrorCallout, Note, useSavedTick } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { changeRoles, type Roles } from "../commands/members";
import { useT } from "../texts";
import type { ListedMember } from "./list-members";
import { MemberActions } from "./member-actions";
import styles from "./member-row.module.css";

interface MemberRowProps {
  readonly member: ListedMember;
  readonly isMe: boolean;
  readonly onMerge: () => void;
}

export function MemberRow({ member, isMe, onMerge }: MemberRowProps): ReactNode {
  const t = useT();
  const host = useHost();
  const name = fullName(member);
  const [isSteppingDown, setSteppingDown] = useState(false);

  async function save(changes: Partial<Roles>): Promise<void> {
    await changeRoles(host, member.id, changes);
    host.notify({ tone: "success", text: t("members.done", { name }) });
  }
  const admin = useSavedTick(member.isAdmin, (isAdmin) => save({ isAdmin }));
  const viewer = useSavedTick(member.isViewer, (isViewer) => save({ isViewer }));

  return (
    <li className={styles.member}>
      <div className={styles.person}>
        <Avatar player={member} />
        <div>
          <strong>{name}</strong> {member.nickname && <q>{member.nickname}</q>}{" "}
          {isMe && <Badge tone="solid">{t("common.you")}</Badge>}
          <Note>{member.link === "password" ? member.email : t(`members.${member.link}`)}</Note>
          {member.group && <Note>{t("groups.of", { group: member.group })}</Note>}
        </div>
      </div>
      <fieldset className={styles.roles} aria-label={t("members.rolesOf", { name })}>
        <Checkbox
          label={t("members.admin")}
          checked={admin.box.checked}
          onChange={isMe ? () => setSteppingDown(true) : admin.box.onChange}
        />
        <Checkbox label={t("members.viewer")} {...viewer.box} />
      </fieldset>
      {!isMe && <MemberActions member={member} onMerge={onMerge} />}
      <ErrorCallout what={t("members.failed")} error={admin.error ?? viewer.error} />
      {isSteppingDown && (
        <ConfirmDialog
          isDestructive
          title={t("members.stepDownTitle")}
          confirmLabel={t("members.stepDown")}
          failure={t("members.failed")}
          onConfirm={() => save({ isAdmin: false })}
          onClose={() => setSteppingDown(false)}
        >
          <p>{t("members.stepDownEffect")}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
