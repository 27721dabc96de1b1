/** A form's own objection, translated like a server's: by the text `error.<code>`. */
export function formProblem(code: string, field?: string): Error {
  return Object.assign(new Error(code), { code, params: field ? { field } : {} });
}
