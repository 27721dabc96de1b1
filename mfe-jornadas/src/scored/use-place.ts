import { useT } from "./texts";

// Only English tells its ordinals apart: the Catalan and Spanish ones agree with "position".
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

/** Returns a function that spells a rank: `3rd`. */
export function usePlace(): (rank: number) => string {
  const t = useT();
  return (rank) => t(`place.${ordinals.select(rank) as "one" | "two" | "few" | "other"}`, { rank });
}
