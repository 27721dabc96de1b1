import { parseMatchLine } from "../cells/parse-match-line";
import { MAX_TEXT_LENGTH, tidy, withoutEmoji } from "../plain-text";
import { isRoundLabel } from "../rounds/parse-round";
import type { PickGatherer } from "./gather-picks";
import { hasScore, readPick } from "./notations";
import { pickPartOf } from "./pick-columns";
import type { Teams } from "./picks-reading";
import { bare, teamsIn } from "./teams-in";

const DATE = String.raw`\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?`;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]\.? ?m\.?)?`;
const STAMP = `(?:${DATE},? (?:a las? |a les )?${TIME}|${TIME},? ${DATE})`;
/** WhatsApp, copied or exported, on an iPhone, the web or Android. */
const WHATSAPP = new RegExp(
  String.raw`^(?:\[(?:${STAMP}|${TIME})\] |${STAMP} [-–] (?=[^:]+: |\D+$))(?:([^:]+):(?: |$))?(.*)$`,
  "i",
);
const TELEGRAM = new RegExp(String.raw`^(.+), \[${STAMP}\]:?$()`, "i");
const LABEL = /^([^:\d]{1,40}):(?: |$)(.*)$/;
const EDITED = / ?<[^<>]*>$/;
const SAMPLE_LINES = 50;

/** Whether a text has messages with the time at which they were sent. */
export function isChat(text: string): boolean {
  const lines = text.trimStart().slice(0, 20_000).split("\n", SAMPLE_LINES);
  return lines.some((line) => stampOf(tidy(line))?.[1]);
}

/** Reads messages whose lines are like `Barça 2-1 Inter`. With no times, each player's start with `Ana:`. */
export function readChat(text: string, gatherer: PickGatherer): void {
  const isStamped = isChat(text);
  let [sender, round] = ["", ""];

  for (const [index, whole] of text.split("\n").entries()) {
    const line = index + 1;
    const written = tidy(whole.slice(0, 10 * MAX_TEXT_LENGTH));
    const stamp = stampOf(written);
    if (stamp) sender = stamp[1] ?? "";
    let body = withoutEmoji((stamp?.[2] ?? written).replace(EDITED, "").replace(/[*_`]/g, ""));

    const [, label = "", rest = ""] = /^([^:]+): ?(.*)$/.exec(body) ?? [body, body];
    if (isRoundLabel(label) && !hasScore(label)) [round, body] = [label, rest];
    else if (LABEL.test(body) && pickPartOf(label)) body = rest;
    else if (LABEL.test(body) && !isStamped && !/ (?:vs?\.?|[-–]) /.test(label) && !/^\S{1,5}$/.test(rest))
      [sender, body] = [label, rest];
    if (!body) continue;

    for (const part of body.split(/ ?[,;] (?=\D)| [/|] (?=\D\D)/)) {
      const found = sender && part.length <= MAX_TEXT_LENGTH ? pickIn(part.replace(/[.!]+$/, "")) : undefined;
      const player = found && gatherer.player(line, withoutEmoji(sender.replace(/^~ ?/, "")) || sender);
      if (found && player !== undefined) {
        gatherer.pick(line, player, { ...found.teams, round, line }, found.text, { replaces: true });
      } else if (hasScore(part)) gatherer.problem(line, "unreadable_match", part);
      else gatherer.notice(line, "unused_line", part);
    }
  }
}

function stampOf(line: string): RegExpExecArray | null {
  return WHATSAPP.exec(line) ?? TELEGRAM.exec(line);
}

function pickIn(line: string): { teams: Teams; text: string } | undefined {
  // As in `Barça - Inter: 2-1`, `Barça - Inter X` or `Barça - Inter: gana Barça`.
  for (const cut of line.matchAll(/(?: ?(?::|=|->|→))? /g)) {
    const text = line.slice(cut.index + cut[0].length);
    const head = line.slice(0, cut.index);
    const teams = hasScore(head) || head.includes(": ") ? undefined : teamsIn(head);
    if (teams && (readPick(text, "score", teams) ?? readPick(text, "outcome", teams))) return { teams, text };
  }
  const match = parseMatchLine(bare(line));
  const score = match?.score?.final;
  if (!match || !score || match.teamA.includes(":")) return undefined;
  return { teams: { teamA: match.teamA, teamB: match.teamB }, text: `${score.teamA}-${score.teamB}` };
}
