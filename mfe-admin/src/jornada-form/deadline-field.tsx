import type { ComponentProps, ReactNode } from "react";
import { useT } from "../texts";
import { TimeField } from "./time-field";

/** A jornada's date, with the zone in which it is read. */
export function DeadlineField(props: Omit<ComponentProps<typeof TimeField>, "label" | "hint">): ReactNode {
  const t = useT();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  return <TimeField label={t("form.date")} hint={t("form.dateHint", { zone })} {...props} />;
}
