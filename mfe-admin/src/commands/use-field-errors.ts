import { failureOf, useErrorText } from "@quiniela/ui";
import { type RefObject, useEffect } from "react";

/** The message for a field, or for that field of the 1-based `match`, if the refusal is about it. */
export type ErrorAt = (field: string, match?: number) => string | undefined;

const JORNADA_FIELDS = ["name", "type", "date"];
const MATCH_FIELDS = ["teamA", "teamB", "kickoff"];

/** Whether a refusal is shown beside a field of the jornada form. */
export function isAboutField(error: unknown): boolean {
  return [...JORNADA_FIELDS, ...MATCH_FIELDS].includes(String(failureOf(error).params.field));
}

/** Places a refusal beside its field, and takes the focus there: in a long form it may be out of sight. */
export function useFieldErrors(error: unknown, form: RefObject<HTMLElement | null>): ErrorAt {
  const errorText = useErrorText();
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error, form]);

  const { params } = failureOf(error);
  return (field, match) =>
    params.field === field && (match === undefined || params.match === match) ? errorText(error) : undefined;
}
