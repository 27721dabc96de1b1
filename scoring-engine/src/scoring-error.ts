export type ScoringErrorCode = "unknown_rule" | "rule_failed" | "unknown_type" | "unknown_sheet_format";

/** The engine was given something that it cannot score. It never answers with zero points instead. */
export class ScoringError extends Error {
  override readonly name = "ScoringError";
  /** What a message about it needs. */
  readonly params: { readonly subject: string };

  constructor(
    readonly code: ScoringErrorCode,
    /** The rule, type or format in question. */
    readonly subject: string,
    options?: ErrorOptions,
  ) {
    super(`${code}: ${subject}`, options);
    this.params = { subject };
  }
}
