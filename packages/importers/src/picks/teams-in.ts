import { parseMatchLine } from "../cells/parse-match-line";
import { takeMoment } from "../dates/take-moment";
import { MAX_TEXT_LENGTH, tidy, withoutEmoji } from "../plain-text";
import { isRoundLabel } from "../rounds/parse-round";
import type { Teams } from "./picks-reading";

/** `1)`, `P02.`, `#3` or `Partido 4:`. The `1.` of 1. FC Köln is part of its name. */
const NUMBER =
  /^(?:(?:partido|partit|match|game|pregunta|question) ?#?\d+ ?[.):–-]*|#\d+[.):]?|[a-z]\d{1,3}(?: ?[.):–-]+| )|\(?\d{1,3}(?:\)|\.-|[.:](?!\d| (?:FC|FSV|SC)\b)| ?[–-] )|[-*•·] ) ?/i;
const QUESTION =
  /^¿?(?:(?:el teu |tu |your )?(?:resulta(?:t|do)|result|marcador|score|pron[oò]stic|pronóstico|prediction)(?: exact[eo]?)?(?: del?| for| of| para| per al?)?|(?:qui[eé]n? gana(?:rá)?|qui guanya(?:rà)?|who (?:wins|will win))\??)[ :]+/i;
/** A time, a group or what is asked, as in `(21:00)` or `[Goles Barça]`. A country's code tells clubs apart. */
const REMARK = / ?\[[^\]]*\]| ?\((?![A-Z]{3}\))[^)]*\)|[?*]+$/g;

/** The teams in a cell or a form's question: `Barça - Inter`, `3) 🇪🇸 Barça vs Inter (21:00)`, or one on each line. */
export function teamsIn(text: string): Teams | undefined {
  const whole = text.slice(0, MAX_TEXT_LENGTH);
  const lines = whole.split("\n").map(bare).filter(Boolean);
  // A form's grid names each of its rows in brackets, and a label may come before a colon or a bar.
  const parts = [/\[([^\]]+)\]/.exec(whole)?.[1] ?? "", ...lines.flatMap((line) => line.split(/: | \| /))];
  const inOne = parts.map((part) => pairIn(bare(part))).find(Boolean);
  if (inOne) return inOne;

  const names = lines.filter((line) => /\p{L}/u.test(line) && !/^(?:vs?\.?|contra)$/i.test(line));
  const [teamA, teamB, third] = names.filter((line) => !isRoundLabel(line));
  return teamA && teamB && !third
    ? pairIn(`${teamA} vs ${teamB}`.replace(/ (?:vs?\.?|-) vs /i, " vs "))
    : undefined;
}

/** A text without the marks, numbers and dates that stand around a match. */
export function bare(text: string): string {
  const plain = withoutEmoji(tidy(text)).replace(REMARK, "").replace(NUMBER, "").replace(QUESTION, "");
  return takeMoment(plain.trim())[1];
}

function pairIn(text: string): Teams | undefined {
  const [, first = "", rest = ""] = /^(.+?) [-–—] (.+ (?:vs?\.?|[-–—]) .+)$/i.exec(text) ?? [];
  const match = parseMatchLine(isRoundLabel(first) ? rest : text);
  return match && ![match.teamA, match.teamB].some(isRoundLabel)
    ? { teamA: match.teamA, teamB: match.teamB }
    : undefined;
}
