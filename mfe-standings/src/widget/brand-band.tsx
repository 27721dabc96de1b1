import { asBuilt, type Brand } from "@quiniela/identity";
import type { CSSProperties, ReactNode } from "react";
import styles from "./brand-band.module.css";

/** Whose table it is, if the pool has a name, a logo or an accent of its own. */
export function BrandBand({ brand }: { readonly brand: Brand | undefined }): ReactNode {
  if (!brand) return null;
  const { name, logo, accent, tint } = brand;
  const colours = { "--pool-accent": asBuilt(accent), "--pool-tint": asBuilt(tint) };
  return (
    <p className={styles.band} style={colours as CSSProperties}>
      {logo && <img src={logo} alt="" />}
      <span>{name}</span>
    </p>
  );
}
