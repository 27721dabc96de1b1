import { foldName } from "@quiniela/scoring-engine";

/** A team's name without case, accents or punctuation. Spellings with one key are one team. */
export function teamKey(name: string): string {
  const folded = foldName(name.normalize("NFKC"));
  return folded.replace(/[\s.,'’`´"“”/()_–—-]+/g, " ").trim() || folded;
}

/** The same for a match, in which it matters who is at home. */
export function pairingKey({ teamA, teamB }: { readonly teamA: string; readonly teamB: string }): string {
  return `${teamKey(teamA)}\n${teamKey(teamB)}`;
}
