import type { Fixture } from "../fixture";
import { groupBy } from "../group-by";
import { parseRound } from "./parse-round";

const LETTER = /^(?:(.+), )?([a-l])$/i;
const NUMBER = /^(r|round|ronda)?([ _-]?)(\d\d?)$/i;

/** Spells out the labels that only the source's other labels explain: a bare letter, `round_16` or `R16`. */
export function decodeLabels(fixtures: readonly Fixture[]): Fixture[] {
  const byLabel = groupBy(fixtures, ({ round }) => round);
  const labels = [...byLabel.keys()];
  const numbers = new Set(labels.map((label) => Number(NUMBER.exec(label)?.[3])));
  const letters = new Set(labels.map((label) => LETTER.exec(label)?.[2]?.toUpperCase()));
  const hasLaterRounds = labels.some((label) => /^(?:quarters|semis|final)$/.test(parseRound(label).stage));

  function isKnockout(number: number, isCode: boolean): boolean {
    if (numbers.has(number + 1) || (numbers.has(number - 1) && number > 4)) return false;
    if (number === 4 || number === 8) return numbers.has(2 * number) && isKnockout(2 * number, isCode);
    return [16, 32, 64].includes(number) && (isCode || hasLaterRounds || numbers.has(number / 2));
  }

  function decode(label: string): string {
    const [, stage, letter] = LETTER.exec(label) ?? [];
    if (letter) {
      const isFinal =
        /^f$/i.test(label) && byLabel.get(label)?.length === 1 && hasLaterRounds && !letters.has("G");
      return isFinal ? "Final" : [stage, `Group ${letter}`].filter(Boolean).join(", ");
    }
    const [, word, gap, digits] = NUMBER.exec(label) ?? [];
    if (!digits) return label;
    const isCode = word !== undefined && gap !== " ";
    return isKnockout(Number(digits), isCode) ? `Round of ${digits}` : `Round ${digits}`;
  }

  const decoded = new Map(labels.map((label) => [label, decode(label)]));
  return fixtures.map((fixture) => {
    const round = decoded.get(fixture.round) ?? fixture.round;
    return round === fixture.round ? fixture : { ...fixture, round };
  });
}
