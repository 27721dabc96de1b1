/** An answer that is not a success. */
export class Refused extends Error {
  /** How long the pool asked to be left alone, or 0. */
  readonly waitMs: number;

  constructor({ status, headers }: Response) {
    super(`The pool answered with ${status}.`);
    this.waitMs = Number(headers.get("Retry-After")) * 1000 || 0;
  }
}
