import { type Identity, logoPath } from "@quiniela/identity";
import type { ReactNode } from "react";

/** It always stands beside the pool's name, so it says nothing itself. */
export function Logo({ logo, size }: Pick<Identity, "logo"> & { readonly size: 32 | 88 }): ReactNode {
  return logo && <img src={logoPath(logo, size > 32 ? 192 : 96)} alt="" width={size} height={size} />;
}
