const MOST_PLAYERS = 12;
const MOST_PICKS = 100;

/** Whether everyone's picks of a jornada would bury what follows them, so that its matches should start folded. */
export function isTooLong(players: number, matches: number): boolean {
  return players > MOST_PLAYERS || players * matches > MOST_PICKS;
}
