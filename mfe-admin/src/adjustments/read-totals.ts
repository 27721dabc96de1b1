import { createNameFinder, type PoolPlayer } from "@quiniela/domain";

const MAX_LINE_LENGTH = 200;
const RANK = String.raw`\d+(?:[.)ºª°-]+[\s;,]*|[\s;,]+)|[🥇🥈🥉]\s*`;
/** A dash with a space after it separates, and is no minus. */
const GAP = String.raw`[\s;,:]+|\s[-–]\s`;
const POINTS = String.raw`([-+−–]?\d+)(?:[.,]00?)?(?:\s?(?:p|pn?ts?|ptos?|points?|punto?s?)\.?)?`;
const LINE = new RegExp(String.raw`^(?:${RANK})?(.*?[^\s;,:])(?:${GAP})${POINTS}[\s;,]*$`, "iu");

export interface Totals {
  /** By player id, as text. */
  readonly points: Readonly<Record<string, string>>;
  /** The lines that are not one player's name and one number. */
  readonly unread: readonly string[];
}

/** Reads a table that was copied from a spreadsheet or a chat: `Ana 120`, `2. Pau: 96 pts`. */
export function readTotals(text: string, players: readonly PoolPlayer[]): Totals {
  const find = createNameFinder(players);
  const points: Record<string, string> = {};
  const unread: string[] = [];
  for (const line of text.split("\n").map((raw) => raw.trim().slice(0, MAX_LINE_LENGTH))) {
    const [, name = "", total = ""] = LINE.exec(line.replaceAll('"', "")) ?? [];
    const [player, namesake] = find(name);
    if (player && !namesake && !(player.id in points)) points[player.id] = total;
    else if (line) unread.push(line);
  }
  return { points, unread };
}

/** What a box holds: 0 if it is empty, and NaN if it is no whole number. */
export function readPoints(text: string): number {
  const written = text.trim().replace(/^[−–]/, "-");
  return /^(?:[-+]?\d+)?$/.test(written) ? Number(written) : Number.NaN;
}
