import type { LockMode } from "@quiniela/domain";
import type { ComponentProps, ReactNode } from "react";
import { useT } from "../texts";
import { TimeField } from "./time-field";

interface DeadlineFieldProps extends Omit<ComponentProps<typeof TimeField>, "label" | "hint"> {
  readonly lock?: LockMode;
}

/** A jornada's date, with what it closes and the zone in which it is read. */
export function DeadlineField({ lock, ...props }: DeadlineFieldProps): ReactNode {
  const t = useT();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const hint = t(lock === "match" ? "form.dateHintByMatch" : "form.dateHint", { zone });
  return <TimeField label={t("form.date")} hint={hint} {...props} />;
}
