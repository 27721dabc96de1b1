import { failureOf, useErrorText } from "@quiniela/ui";

/** A form's own objection, translated like a server's: by the text `error.<code>`. */
export function formProblem(code: string, field?: string): Error {
  return Object.assign(new Error(code), { code, params: field ? { field } : {} });
}

interface FormErrors<Field extends string> {
  /** The message that belongs beside a field. */
  readonly at: (field: Field) => string | undefined;
  /** The error, if it belongs to none of the fields. */
  readonly general: unknown;
}

/** Puts a refusal beside the field that it names. */
export function useFormErrors<const Field extends string>(
  error: unknown,
  fields: readonly Field[],
): FormErrors<Field> {
  const errorText = useErrorText();
  const blamed = fields.find((field) => field === failureOf(error).params.field);
  return {
    at: (field) => (field === blamed ? errorText(error) : undefined),
    general: blamed ? undefined : error,
  };
}
