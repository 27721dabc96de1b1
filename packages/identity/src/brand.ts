import { DEFAULT_IDENTITY, type Identity, logoPath } from "./identity";
import { paletteOf } from "./palette";

/** What a public table shows of its pool, ready to draw. */
export interface Brand {
  readonly name: string;
  /** An address on the pool. */
  readonly logo?: string;
  /** CSS colours for both themes. */
  readonly accent: string;
  readonly tint: string;
}

/** A pool that has no name, logo or accent of its own has none. */
export function brandOf({ name, accent, logo }: Identity): Brand | undefined {
  if (name === DEFAULT_IDENTITY.name && accent === DEFAULT_IDENTITY.accent && !logo) return undefined;
  const palette = paletteOf(accent);
  return {
    name,
    logo: logo && logoPath(logo, 96),
    accent: palette["--color-accent"],
    tint: palette["--color-accent-tint"],
  };
}
