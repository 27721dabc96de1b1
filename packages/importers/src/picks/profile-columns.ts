import type { PickMode } from "@quiniela/domain";
import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/table";
import type { Heading } from "./header";
import { hasScore, readPick } from "./notations";
import { NO_PICK, type Teams } from "./picks-reading";
import { teamsIn } from "./teams-in";

/** A column by its title and by what its first cells hold. */
export interface Profile extends Heading {
  readonly index: number;
  /** The match that its title names. */
  readonly teams?: Teams;
  readonly isEmpty: boolean;
  /** Some of its cells are picks of the season's shape. */
  readonly hasPicks: boolean;
  /** Some are meant as picks, if of the wrong shape. */
  readonly hasAttempts: boolean;
  readonly hasGoals: boolean;
  readonly hasDates: boolean;
  readonly hasMatches: boolean;
  readonly hasNames: boolean;
}

export const MAX_COLUMNS = 1000;
const SAMPLE_CELLS = 12;

export function profileColumns(header: readonly Heading[], rows: readonly Row[], shape: PickMode): Profile[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length);
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => {
    const { title = "", known } = header[index] ?? {};
    const teams = known ? undefined : teamsIn(title);
    const cells = sampleOf(rows, index);
    const mostly = (test: (cell: string) => unknown) => cells.filter(test).length > cells.length / 2;
    const isPick = (cell: string) => readPick(cell, shape, teams) !== undefined;
    // A column of points has a 1 or a 2 too.
    const hasPicks =
      shape === "score" ? cells.some(isPick) : mostly(isPick) || cells.some((cell) => /^x$/i.test(cell));
    const hasDates = mostly((cell) => /^\d{4}-\d\d-\d\d$|^\d\d?[-/]\p{L}{3}\.?$/u.test(cell));
    const hasMatches = mostly(teamsIn);
    return {
      title,
      known,
      index,
      teams,
      isEmpty: cells.length === 0,
      hasPicks: hasPicks && !hasMatches,
      hasAttempts: !hasMatches && (hasPicks || mostly((cell) => hasScore(cell) || /^[12]?x2?$/i.test(cell))),
      hasGoals: mostly((cell) => /^\d\d?(?:[.,]0+)?$/.test(cell)),
      hasDates,
      hasMatches,
      hasNames: !hasMatches && !hasPicks && mostly((cell) => /^\p{L}[^@]*$/u.test(cell)),
    };
  });
}

function sampleOf(rows: readonly Row[], index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[index];
    if (cell && !NO_PICK.test(cell) && !isRoundLabel(cell) && sample.push(cell) === SAMPLE_CELLS) break;
  }
  return sample;
}
