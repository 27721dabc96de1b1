/** Names that mean something to HTML, a translator, a spreadsheet or a string replacement, in table order. */
export const HOSTILE_NAMES = [
  "$t(x) $&",
  "</tr><img src=x onerror=alert(1)>",
  "=1+1",
  "Núria 🏆",
  "O'Neill",
  "{{count}}",
] as const;
