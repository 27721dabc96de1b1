import { LIMITS, visibleIn } from "@quiniela/domain";

/** The best name in a provider's claims. None is refused, since nobody could correct it before they are in. */
export function namesIn(claims: Record<string, unknown>): { firstName: string; lastName: string } {
  const wordsOf = (claim: unknown) =>
    (typeof claim === "string" ? claim.split(/\s+/) : []).filter((word) => visibleIn(word) !== "");
  const fitted = (words: string[]) => Array.from(words.join(" ")).slice(0, LIMITS.nameLength).join("");

  const given = wordsOf(claims.given_name);
  if (given.length > 0) return { firstName: fitted(given), lastName: fitted(wordsOf(claims.family_name)) };
  const [first = "?", ...rest] =
    [claims.name, claims.preferred_username, claims.email]
      // Only its owner sees an address.
      .map((claim) => wordsOf(typeof claim === "string" && claim.split("@")[0]))
      .find((words) => words.length > 0) ?? [];
  return { firstName: fitted([first]), lastName: fitted(rest) };
}
