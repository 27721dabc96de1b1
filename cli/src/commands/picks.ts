import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fullName, type PickMode } from "@quiniela/domain";
import { Command, Option } from "commander";
import { describePicksError, pickWarnings } from "../fixtures/pick-messages";
import { causeOf, Problem } from "../problem";

interface Options {
  readonly pick?: PickMode;
  readonly json?: boolean;
}

const WARNINGS_IN_AN_ERROR = 5;

export function picksCommand(): Command {
  return new Command("picks")
    .description("show what an import of predictions would read from a file, with no server")
    .argument("<file>", "CSV, xlsx, a form's responses or a chat's messages")
    .addOption(
      new Option("--pick <pick>", "what is predicted (default: whichever gives more)").choices([
        "score",
        "outcome",
      ]),
    )
    .option("--json", "print JSON")
    .action(showPicks);
}

async function showPicks(file: string, { json, pick: shape }: Options): Promise<void> {
  const { ImportError, MAX_PICKS_BYTES, readPicks } = await import(
    /* webpackChunkName: "readers" */ "../fixtures/readers"
  );
  const bytes = await buffer(createReadStream(file, { end: MAX_PICKS_BYTES })).catch((error: unknown) => {
    throw new Problem(`Cannot read ${file} (${causeOf(error)}).`);
  });
  const reading = await readPicks(bytes, { shape }).catch((error: unknown) => {
    throw error instanceof ImportError ? new Problem(describePicksError(error)) : error;
  });

  const warnings = pickWarnings(reading);
  const rows = reading.players.flatMap((player, index) =>
    reading.matches.flatMap(({ teamA, teamB, picks }) => {
      const pick = picks.get(index);
      return pick ? [{ player: fullName(player), teamA, teamB, pick }] : [];
    }),
  );
  if (rows.length === 0)
    throw new Problem(
      ["No prediction could be read.", ...warnings.slice(0, WARNINGS_IN_AN_ERROR)].join("\n"),
    );
  if (json)
    return console.log(
      JSON.stringify({ picks: rows.map((row) => ({ ...row, pick: pickOf(row.pick) })), warnings }, null, 2),
    );
  console.log(
    rows.map(({ player, teamA, teamB, pick }) => `${player}: ${teamA} - ${teamB} ${pick}`).join("\n"),
  );
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

function pickOf(cell: string): object {
  const [teamA, teamB] = cell.split("-").map(Number);
  return teamB === undefined ? { outcome: cell } : { teamA, teamB };
}
