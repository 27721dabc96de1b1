import { Slot } from "@quiniela/host";
import type { ReactNode } from "react";

/** Every member may read the log, so a remote that players load draws it. */
export default function LogSection(): ReactNode {
  return <Slot name="log" />;
}
