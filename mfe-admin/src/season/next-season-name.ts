/** `2026-27` gives `2027-28`, and `Lliga 2026/2027` gives `Lliga 2027/2028`. A name with no year gives none. */
export function nextSeasonName(name: string): string {
  const next = name.replace(/\b\d{4}(?:[-/–](?:\d{4}|\d\d))?\b|\b\d\d[-/–]\d\d\b/, (years) =>
    years.replace(/\d+/g, (year) => `0${Number(year) + 1}`.slice(-year.length)),
  );
  return next === name ? "" : next;
}
