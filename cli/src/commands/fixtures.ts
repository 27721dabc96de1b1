import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Answers } from "@quiniela/importers";
import { Command, InvalidArgumentError, Option } from "commander";
import { describeError, warningsOf } from "../fixtures/messages";
import { fixturesJson, fixturesText } from "../fixtures/print-fixtures";
import { causeOf, Problem } from "../problem";

interface Options extends Answers {
  readonly minutes: "90" | "120";
  readonly json?: boolean;
}

export function fixturesCommand(): Command {
  return new Command("fixtures")
    .description("show what an import would read from a file, with no server")
    .argument("<file>", "Football.TXT, JSON, CSV, xlsx, a calendar or plain lines")
    .option("--zone <zone>", "the zone of times that name none, such as Europe/London or UTC")
    .addOption(new Option("--minutes <minutes>", "which score counts").choices(["90", "120"]).default("90"))
    .addOption(new Option("--date-order <order>", "how to read 01/02").choices(["day-first", "month-first"]))
    .option("--year <year>", "the year of the first date, where the file names none", parseYear)
    .option("--json", "print JSON")
    .action(showFixtures);
}

async function showFixtures(file: string, { json, minutes, ...answers }: Options): Promise<void> {
  // Loaded here, so that the other commands start without the readers.
  const { ImportError, isZone, MAX_FIXTURES_BYTES, readFixtures } = await import(
    /* webpackChunkName: "readers" */ "../fixtures/readers"
  );
  if (answers.zone !== undefined && !isZone(answers.zone)) {
    throw new Problem(
      `"${answers.zone}" is not a time zone. Give --zone a name such as Europe/Madrid or UTC.`,
    );
  }
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(file, { end: MAX_FIXTURES_BYTES })).catch((error: unknown) => {
    throw new Problem(`Cannot read ${file} (${causeOf(error)}).`);
  });
  const reading = await readFixtures(bytes, {
    ...answers,
    fileName: basename(file),
    minutes: minutes === "120" ? 120 : 90,
    language: "en",
  }).catch((error: unknown) => {
    throw error instanceof ImportError ? new Problem(describeError(error)) : error;
  });

  const warnings = warningsOf(reading, minutes);
  console.log(json ? fixturesJson(reading, warnings) : fixturesText(reading));
  if (!json) for (const warning of warnings) console.error(`Warning: ${warning}`);
}

function parseYear(text: string): number {
  if (!/^(19|20)\d\d$/.test(text)) throw new InvalidArgumentError("Give a year such as 2026.");
  return Number(text);
}
