import { type RefObject, useEffect, useRef } from "react";
import { failureOf, useErrorText } from "../texts/use-error-text";

/** The message for a field, or for that field of the 1-based `match`, if the refusal is about it. */
export type ErrorAt<Field extends string = string> = (field: Field, match?: number) => string | undefined;

interface FormErrors<Field extends string> {
  /** Goes on the form. */
  readonly formRef: RefObject<HTMLFormElement | null>;
  readonly errorAt: ErrorAt<Field>;
  /** The error, if it belongs to none of the fields. */
  readonly unplaced: unknown;
}

/** Puts a refusal beside the field that it names, and takes the focus there: it may be out of sight. */
export function useFormErrors<const Field extends string>(
  error: unknown,
  fields: readonly Field[],
): FormErrors<Field> {
  const errorText = useErrorText();
  const formRef = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (error) formRef.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  const { params } = failureOf(error);
  return {
    formRef,
    errorAt: (field, match) =>
      params.field === field && (match === undefined || params.match === match)
        ? errorText(error)
        : undefined,
    unplaced: fields.some((field) => field === params.field) ? undefined : error,
  };
}
