import type { Edit, LogDetails, MatchChange } from "@quiniela/api";
import { formatMatch } from "@quiniela/game-ui";
import type { Wording } from "./wording";

type SeasonEdit = LogDetails["season_edited"];
type Labelled = "name" | "type" | "date" | "minutes" | "text" | "options" | "count" | "points";

export function describeJornadaEdit(edit: LogDetails["jornada_edited"], words: Wording): string[] {
  const { t } = words;
  const { removedPicks: count, statuses = [], matches = [] } = edit;
  return [
    ...oldAndNew(edit, "name", words),
    ...oldAndNew(edit, "type", words, words.typeLabel),
    ...oldAndNew(edit, "date", words, words.shortDate),
    ...matches.flatMap((change) => describeMatch(change, words)),
    ...statuses.map((match) => t(`log.status.${match.status ?? "on"}`, { match: formatMatch(match) })),
    ...(count > 0 ? [t("log.removedPicks", { count })] : []),
  ];
}

export function describeQuestionEdit(edit: LogDetails["question_edited"], words: Wording): string[] {
  const { t, list } = words;
  return [
    ...oldAndNew(edit, "text", words),
    ...oldAndNew(edit, "date", words, words.shortDate),
    ...oldAndNew(edit, "options", words, (options) => list(options) || t("log.none")),
    ...oldAndNew(edit, "count", words),
    ...oldAndNew(edit, "points", words),
  ];
}

export function describeSeasonEdit(edit: SeasonEdit, words: Wording): string[] {
  return [
    ...oldAndNew(edit, "name", words),
    ...oldAndNew(edit, "minutes", words),
    ...describeExpected(edit, words),
    ...edit.fields.flatMap((field) => describeSwitch(field, edit, words) ?? []),
  ];
}

export function describeRulesetChange(change: LogDetails["ruleset_changed"], words: Wording): string[] {
  const { t, rulesetName, typeLabel } = words;
  const { from, renamedTypes = {} } = change;
  return [
    t("log.formerRuleset", { ruleset: rulesetName(from.id), version: from.version }),
    ...Object.entries(renamedTypes).map(([old, name]) =>
      t("log.changed", { what: t("log.label.type"), from: typeLabel(old), to: typeLabel(name) }),
    ),
  ];
}

/** One line, if the entry has both values of the field. */
function oldAndNew<Fields, Field extends keyof Fields & Labelled>(
  edit: Edit<Fields>,
  field: Field,
  { t }: Wording,
  format: (value: NonNullable<Fields[Field]>) => string = String,
): string[] {
  const [from, to] = [edit.from?.[field], edit.to?.[field]];
  if (from === undefined || from === null || to === undefined || to === null) return [];
  const label: Labelled = field;
  return [t("log.changed", { what: t(`log.label.${label}`), from: format(from), to: format(to) })];
}

function describeMatch({ from, to, turnedRound }: MatchChange, { t, shortDate }: Wording): string[] {
  if (!to) return from ? [t("log.matchRemoved", { match: formatMatch(from) })] : [];
  const match = formatMatch(to);
  if (!from) return [t("log.matchAdded", { match })];

  const lines = [];
  if (match !== formatMatch(from)) {
    lines.push(t("log.changed", { what: t("log.label.teams"), from: formatMatch(from), to: match }));
  }
  if (turnedRound !== undefined) lines.push(t(turnedRound ? "log.turned" : "log.notTurned"));
  if (from.kickoff !== to.kickoff) {
    const timeOf = (kickoff?: string) => (kickoff ? shortDate(kickoff) : t("log.none"));
    const what = t("log.label.kickoff", { match });
    lines.push(t("log.changed", { what, from: timeOf(from.kickoff), to: timeOf(to.kickoff) }));
  }
  return lines;
}

function describeExpected({ from, to }: SeasonEdit, { t, typeLabel }: Wording): string[] {
  const [was, is] = [from?.expectedMatches ?? {}, to?.expectedMatches ?? {}];
  return Object.keys({ ...was, ...is })
    .filter((type) => was[type] !== is[type])
    .map((type) =>
      t("log.changed", {
        what: t("log.label.expectedMatches", { type: typeLabel(type) }),
        from: was[type] ?? t("log.none"),
        to: is[type] ?? t("log.none"),
      }),
    );
}

/** A setting with two values was the other one, so this needs only the new, which every entry has. */
function describeSwitch(
  field: SeasonEdit["fields"][number],
  edit: SeasonEdit,
  { t }: Wording,
): string | undefined {
  const { isPublic, lock, pick, hasJokers } = edit;
  if (field === "isPublic" && isPublic !== undefined) return t(isPublic ? "log.nowPublic" : "log.nowPrivate");
  if (field === "hasJokers" && hasJokers !== undefined)
    return t(hasJokers ? "log.nowJokers" : "log.nowNoJokers");
  if (field === "lock") return lock && t(`log.nowLock.${lock}`);
  return field === "pick" ? pick && t(`log.nowPick.${pick}`) : undefined;
}
