/** A failure that the operator can put right. Its message is one line that says how. */
export class Problem extends Error {}

/** The shortest true name of a failure: a system code such as `EACCES`, or else its message. */
export function causeOf(error: unknown): string {
  const { code, cause, message } = error as NodeJS.ErrnoException;
  if (typeof code === "string") return code;
  return cause ? causeOf(cause) : message;
}
