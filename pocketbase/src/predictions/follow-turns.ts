import { type Match, Refusal, turned } from "@quiniela/domain";
import type { AnyPick } from "@quiniela/scoring-engine";

/**
 * Turns each pick whose match has been turned round since it was chosen. `seenTurned` names the matches that had
 * `isTurned` then. A save without it is taken as it reads.
 */
export function followTurns(
  changes: Record<string, AnyPick | null>,
  matches: readonly Match[],
  seenTurned: unknown,
): void {
  if (seenTurned === undefined) return;
  if (!Array.isArray(seenTurned)) throw new Refusal("invalid_body", { field: "seenTurned" });
  for (const match of matches) {
    const pick = changes[match.id];
    if (pick && seenTurned.includes(match.id) !== (match.isTurned === true)) changes[match.id] = turned(pick);
  }
}
