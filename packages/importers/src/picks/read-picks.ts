import type { PickMode } from "@quiniela/domain";
import type { TableAnswers } from "../account";
import { ImportError } from "../import-error";
import { type Opened, openSource, type Source } from "../rows/read-rows";
import { splitCells } from "../rows/split-cells";
import { gatherPicks } from "./gather-picks";
import { MAX_PICKS_BYTES, type PicksReading } from "./picks-reading";
import { isChat, readChat } from "./read-chat";
import { readSheets } from "./read-sheets";

export interface PicksOptions extends TableAnswers {
  /** How the season is played. Left out, it is whichever gives more picks. */
  readonly shape?: PickMode;
}

/** Reads the picks in a spreadsheet, a CSV file, pasted cells or a chat's messages, or throws an `ImportError`. */
export async function readPicks(source: Source, options: PicksOptions = {}): Promise<PicksReading> {
  const opened = await openSource(source, MAX_PICKS_BYTES);
  const shapes = options.shape ? [options.shape] : (["score", "outcome"] as const);
  const reading = shapes
    .map((shape) => readAs(shape, opened, options))
    .reduce((best, other) => (countOf(other) > countOf(best) ? other : best));
  // Picks that all became dates are worth more as problems, which say so, than as "no picks".
  if (reading.matches.length + reading.problems.length === 0) {
    throw new ImportError("no_picks", {}, [], reading.account);
  }
  return reading;
}

function readAs(shape: PickMode, opened: Opened, answers: TableAnswers): PicksReading {
  function asChat(text: string): PicksReading {
    const gatherer = gatherPicks(shape);
    readChat(text, gatherer);
    return gatherer.reading();
  }
  if ("text" in opened && isChat(opened.text)) return asChat(opened.text);

  const gatherer = gatherPicks(shape);
  const account = readSheets("text" in opened ? [splitCells(opened.text)] : opened.sheets, answers, gatherer);
  const reading = { ...gatherer.reading(), account };
  const mayBeChat =
    "text" in opened && reading.matches.length === 0 && /^[^:,;\t\n]+:(?: |$)/m.test(opened.text);
  const messages = mayBeChat ? asChat(opened.text) : undefined;
  return messages?.matches.length ? messages : reading;
}

function countOf({ matches }: PicksReading): number {
  return matches.reduce((sum, { picks }) => sum + picks.size, 0);
}
