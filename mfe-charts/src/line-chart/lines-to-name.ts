import type { Line } from "../series/emphasise";

/**
 * The lines that stand out or, if there is no room to name them all, the reader's own, their picks and an
 * even spread of the rest. Naming only the leaders would push their labels down beside other players' lines.
 */
export function linesToName(lines: readonly Line[], room: number): Line[] {
  const standingOut = lines.filter(({ color }) => color);
  const wanted = [...lines.filter(({ isMine }) => isMine), ...lines.filter(({ isPicked }) => isPicked)];
  const named = new Set([...new Set(wanted)].slice(0, room));
  const rest = standingOut.filter((line) => !named.has(line));
  const spare = Math.min(room - named.size, rest.length);
  const spread = Array.from({ length: spare }, (_, place) => rest[Math.floor((place * rest.length) / spare)]);
  return standingOut.filter((line) => named.has(line) || spread.includes(line));
}
