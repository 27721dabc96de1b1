/** Points that were given or taken: `+5`, `−5`. */
export function formatSigned(points: number): string {
  return `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
}
