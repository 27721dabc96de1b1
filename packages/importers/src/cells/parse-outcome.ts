import type { MatchStatus } from "@quiniela/domain";
import { foldName, type Score } from "@quiniela/scoring-engine";
import type { Fixture, WrittenScore } from "../fixture";

export type Outcome = Pick<Fixture, "score" | "status">;

/** Goals have no leading zero, which tells them from Schalke 04, and `2:10` is a time. */
const PAIR = String.raw`\b([1-9]?\d)(?: ?[-–—−] ?| ?[:x] ?(?=\d\b))([1-9]?\d)(?!\d)`;
const PENALTIES = String.raw`(?:pen(?:s|alt(?:ies|is|y|s)|ales)?|pso|p)\b\.?`;
const SHOOT_OUTS = [
  new RegExp(`${PAIR} ?(?:on |en |als? )?${PENALTIES}`),
  new RegExp(String.raw`\b${PENALTIES}:? ?${PAIR}`),
];
const EXTRA_TIME = /(?:a\.?e\.?t|\bet|\bt\.s|\bpr(?:o|orr|orroga)?)\b\.?/;
const POSTPONED =
  /\b(?:postponed|ppd|p-p|suspended|abandoned|(?:aplazad|suspendid|pospuest)[oa]|ajorna(?:t|da)|suspesa?)\b/;
const VOID = /\b(?:cancell?ed|void|annulled|(?:cancel|anul)(?:ad[oa]|.?la(?:t|da)))\b/;
const UNFINISHED =
  /\b(?:scheduled|timed|upcoming|pending|live|paused|halftime|ht|ns|not.(?:started|played)|in.(?:play|progress)|programa(?:d[oa]|t)|pendiente|pendent|(?:p[oe]r|sin|sense) (?:jugar|disputar)|jugan(?:do|t)|half|[12]h|tb[acd]|no (?:juga|inicia)\w+|en (?:juego|joc|direct[oe]|vivo|curso?)|descanso?)\b/;
const FINISHED =
  /^(?:match |partido |partit |[yj]a )?(?:fi(?:n|n(?:ished|al\w*))?|ft|full.?time|a\.?e\.?t|after|tras|pen\w*|end(?:ed)?|over|done|ok|closed|played|awarded|of+icial|result(?:at|ado)?|(?:cerra|tanca|definiti|comple|conclu|confirm|termin|acaba)\w+|(?:juga|disputa)(?:d[oa]|t))\b/;
const REMARK = /\b(?:awarded|ft)\b/;
const NO_SCORE = /^(?:[-–—_?:\s]*|vs?\.?|n\/?a|tb[acd]|pendiente|pendent)$/;

export function statusIn(text: string): MatchStatus | undefined {
  const folded = foldName(text);
  if (VOID.test(folded)) return "void";
  return POSTPONED.test(folded) ? "postponed" : undefined;
}

/** Whether a status says that the match is over. Undefined if it is no known status. */
export function isFinished(status: string): boolean | undefined {
  const folded = foldName(status);
  return UNFINISHED.test(folded) ? false : FINISHED.test(folded) || undefined;
}

/**
 * Reads what stands in a score's place: `3-1`, `3-1 (2-0)`, `1-4 pen. 0-1 a.e.t. (0-1, 0-1)`, `[postponed]`,
 * or a mark for no score yet. Undefined if it is none of these.
 */
export function parseOutcome(text: string): Outcome | undefined {
  let rest = foldName(text);
  if (NO_SCORE.test(rest)) return {};
  if (rest.split("(").length !== rest.split(")").length) return undefined;
  const status = statusIn(rest);
  const hasExtraTime = EXTRA_TIME.test(rest);
  // A shoot-out is never drawn, which tells `1-1 pen. 4-3` from `4-3 pen. 1-1`.
  const shootOut = SHOOT_OUTS.map((pattern) => pattern.exec(rest)).find(
    (found) => found && found[1] !== found[2],
  );
  for (const part of [shootOut?.[0] ?? "", EXTRA_TIME, POSTPONED, VOID, REMARK])
    rest = rest.replace(part, " ");
  if (/[^\s()[\],;.*]/.test(rest.replace(new RegExp(PAIR, "g"), ""))) return undefined;
  if (status) return { status };

  const [head, ...surplus] = pairsIn(rest.replace(/\(.*\)/, " "));
  const bracketed = pairsIn(/\(.*\)/.exec(rest)?.[0] ?? "");
  if (surplus.length > 0 || (!head && !shootOut)) return undefined;
  const score = head ? scoreFrom(head, bracketed, hasExtraTime) : scoreBeforeShootOut(bracketed);
  return score && { score };
}

function scoreFrom(final: Score, [first, second]: readonly Score[], hasExtraTime: boolean): WrittenScore {
  if (hasExtraTime || second) return { final, hasExtraTime: true, at90: first, halfTime: second };
  return { final, halfTime: first };
}

/** `3-4 pen. (1-1, 1-1, 0-0)` lists 120 minutes, 90 and half-time. With two pairs there was no extra time. */
function scoreBeforeShootOut([final, ...earlier]: readonly Score[]): WrittenScore | undefined {
  if (!final) return undefined;
  return earlier.length > 1 ? scoreFrom(final, earlier, true) : { final, at90: final };
}

function pairsIn(text: string): Score[] {
  const pairs = [...text.matchAll(new RegExp(PAIR, "g"))];
  return pairs.map(([, teamA, teamB]) => ({ teamA: Number(teamA), teamB: Number(teamB) }));
}
