import { remember, useJornadas } from "@quiniela/host";
import { Spoken } from "@quiniela/ui";
import { memo, type ReactNode } from "react";

import { useT } from "../texts";
import { formsOf } from "./forms-of";
import styles from "./match-pick.module.css";

const rememberedForms = remember(formsOf);

/** A team's last results, as `W W D L W`. */
export const TeamForm = memo(function TeamForm({ team }: { readonly team: string }): ReactNode {
  const t = useT();
  const marks = rememberedForms(useJornadas()).get(team);
  if (!marks) return null;
  const words = t("form.recent", { results: marks.map((mark) => t(`form.${mark}`)).join(", ") });
  return (
    <span className={styles.recent} title={words}>
      <span aria-hidden="true">{marks.map((mark) => t(`form.${mark}Letter`)).join("")}</span>
      <Spoken>{words}</Spoken>
    </span>
  );
});
