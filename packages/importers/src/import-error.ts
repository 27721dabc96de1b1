import type { Problem } from "./reading";

export type ImportErrorCode =
  | "file_too_large"
  | "unpacked_too_large"
  | "damaged_spreadsheet"
  | "damaged_json"
  | "no_matches"
  | "too_many_problems"
  | "no_picks"
  | "unclear_picks"
  | "too_many_players"
  | "too_many_matches"
  | "too_many_jornadas"
  | "jornada_too_large";

/** Why nothing at all could be read. Its code is translated at the screen. */
export class ImportError extends Error {
  override readonly name = "ImportError";

  constructor(
    readonly code: ImportErrorCode,
    readonly params: Readonly<Record<string, string | number>> = {},
    /** The lines that were given up on, which often say why there is no match. */
    readonly problems: readonly Problem[] = [],
  ) {
    super(code);
  }
}
