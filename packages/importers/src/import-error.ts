import type { Account } from "./account";
import type { Problem } from "./reading";

export type ImportErrorCode =
  | "file_too_large"
  | "unpacked_too_large"
  | "damaged_spreadsheet"
  | "damaged_json"
  | "damaged_calendar"
  | "nested_too_deep"
  | "unread_format"
  | "too_many_rows"
  | "too_many_cells"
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
    /** The tables that were seen, so that the organiser can say what their columns are. */
    readonly account?: Account,
  ) {
    super(code);
  }
}
