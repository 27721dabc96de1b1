/** A name for one attempt, which nobody can guess. `crypto.randomUUID` is missing on a pool served over plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
