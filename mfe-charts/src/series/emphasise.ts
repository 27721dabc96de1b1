import type { Series } from "./series-of";

const CROWD_ABOVE = 30;
const LEADERS = 3;
const COLORS = 6;
/** Each time that the colours run out, the lines take the next of these. */
const DASHES = [undefined, "7 5", "0.1 4.5", "9 4.5 0.1 4.5", "2.5 4"];

export interface Line extends Series {
  readonly isMine: boolean;
  readonly isPicked: boolean;
  /** Only a line that stands out has one. */
  readonly color: string | undefined;
  /** A `stroke-dasharray`, which tells apart the lines of one colour. */
  readonly dashes: string | undefined;
}

/**
 * Decides which lines stand out. In a small pool all do, until the reader picks whom to compare;
 * in a crowd the leaders do. The reader's own line and their picks always do.
 */
export function emphasise(series: readonly Series[], myId: string, pickedIds: readonly string[]): Line[] {
  const present = new Set(series.map(({ id }) => id));
  const picked = pickedIds.filter((id) => present.has(id));
  const isCrowd = series.length > CROWD_ABOVE;
  const leaders = isCrowd ? series.slice(0, LEADERS).map(({ id }) => id) : [];
  const featured = [...new Set([myId, ...leaders, ...picked])];

  function slotOf({ id, seat }: Series): number | undefined {
    const place = featured.indexOf(id);
    if (place === -1 && (isCrowd || picked.length > 0)) return undefined;
    // The few that stand out of a crowd take the colours in turn, since their seats might all give the same one.
    return isCrowd ? place + 1 : seat;
  }

  return series.map((player) => {
    const slot = slotOf(player);
    const isMine = player.id === myId;
    return {
      ...player,
      isMine,
      isPicked: picked.includes(player.id),
      color: slot === undefined ? undefined : `var(--color-chart-${(slot % COLORS) + 1})`,
      dashes: isMine ? undefined : DASHES[Math.floor((slot ?? 0) / COLORS) % DASHES.length],
    };
  });
}
