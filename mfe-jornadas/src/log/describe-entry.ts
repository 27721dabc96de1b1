import type { LogDetails, LogEntry, ResultChange } from "@quiniela/api";
import { formatInlineScore, formatMatch, formatSigned } from "@quiniela/game-ui";
import {
  describeJornadaEdit,
  describeQuestionEdit,
  describeRulesetChange,
  describeSeasonEdit,
} from "./describe-edits";
import type { Wording } from "./wording";

export interface Description {
  readonly sentence: string;
  /** Lines under the sentence. */
  readonly details?: readonly string[];
}

/** An entry in the reader's words. */
export function describeEntry(entry: LogEntry, words: Wording): Description {
  const { t, list, rulesetName } = words;
  const actor = entry.actor || t("log.server");
  switch (entry.action) {
    case "jornada_created":
    case "jornada_closed":
    case "jornada_reopened":
    case "jornada_deleted":
    case "jornada_restored":
      return { sentence: t(`log.${entry.action}`, { actor, ...entry.details }) };
    case "match_reopened": {
      const { jornada } = entry.details;
      return { sentence: t("log.match_reopened", { actor, jornada, match: formatMatch(entry.details) }) };
    }
    case "jornada_edited": {
      const { jornada, fields } = entry.details;
      const changed = list(fields.map((field) => t(`log.field.${field}`)));
      return {
        sentence: t("log.jornada_edited", { actor, jornada, changed }),
        details: describeJornadaEdit(entry.details, words),
      };
    }
    case "results_changed": {
      const { jornada, changes } = entry.details;
      const verb = changes.every(({ from }) => !from) ? "entered" : "changed";
      return {
        sentence: t(`log.results_${verb}`, { actor, jornada, count: changes.length }),
        details: changes.map((change) => describeResult(change, t)),
      };
    }
    case "fixtures_imported": {
      const kinds = (["created", "changed"] as const).filter((kind) => entry.details[kind].length > 0);
      return {
        sentence: t("log.fixtures_imported", { actor }),
        details: kinds.map((kind) => t(`log.imported.${kind}`, { jornadas: list(entry.details[kind]) })),
      };
    }
    case "roles_changed":
      return { sentence: t(`log.role.${roleOf(entry.details)}`, { actor, member: entry.details.member }) };
    case "group_set": {
      const { group, count, members } = entry.details;
      const rest = count > members.length ? [t("log.others", { count: count - members.length })] : [];
      return {
        sentence: t(group ? "log.group_set" : "log.group_cleared", { actor, group, count }),
        details: [list([...members, ...rest])],
      };
    }
    case "member_added":
    case "member_claimed":
    case "admin_renamed":
    case "member_removed":
    case "member_left":
    case "sso_linked":
    case "member_restored":
    case "nickname_removed":
    case "picture_removed":
    case "claim_link_made":
    case "login_link_made":
    case "login_link_used":
    case "password_link_made":
    case "password_link_used":
      return { sentence: t(`log.${entry.action}`, { actor, ...entry.details }) };
    case "members_merged": {
      const { member, into, picks } = entry.details;
      const counts = (["moved", "shared"] as const).filter((kind) => picks[kind] > 0);
      return {
        sentence: t("log.members_merged", { actor, member, into }),
        details: counts.map((kind) => t(`log.merged.${kind}`, { count: picks[kind] })),
      };
    }
    case "identity_edited":
      return { sentence: t("log.identity_edited", { actor, ...entry.details }) };
    case "house_rules_edited":
    case "registration_opened":
    case "registration_closed":
      return { sentence: t(`log.${entry.action}`, { actor }) };
    case "invitation_created":
    case "invitation_withdrawn":
      return { sentence: t(`log.${entry.action}`, { actor, ...entry.details }) };
    case "picks_corrected":
    case "picks_removed":
      return { sentence: t(`log.${entry.action}`, { actor, ...entry.details }) };
    case "picks_entered": {
      const { isClosed, hadLocked, ...values } = entry.details;
      return {
        sentence: t("log.picks_entered", { actor, ...values }),
        details: isClosed || hadLocked ? [t(isClosed ? "log.afterClosing" : "log.afterLocking")] : [],
      };
    }
    case "ruleset_changed": {
      const { season, to } = entry.details;
      return {
        sentence: t("log.ruleset_changed", {
          actor,
          season,
          ruleset: rulesetName(to.id),
          version: to.version,
        }),
        details: describeRulesetChange(entry.details, words),
      };
    }
    case "team_edited":
      return { sentence: t("log.team_edited", { actor, ...entry.details }) };
    case "season_created":
      return { sentence: t("log.season_created", { actor, ...entry.details }) };
    case "season_undone":
      return { sentence: t("log.season_undone", { actor, ...entry.details }) };
    case "picks_imported": {
      const { jornadas, picks: count, newMembers } = entry.details;
      return {
        sentence: t("log.picks_imported", { actor, count, jornadas: list(jornadas) }),
        details: newMembers > 0 ? [t("log.importedMembers", { count: newMembers })] : [],
      };
    }
    case "points_adjusted":
    case "adjustment_removed": {
      const { reason, count, changes } = entry.details;
      const listed = changes.map(({ member, points }) => `${member} ${formatSigned(points)}`);
      const rest = count > changes.length ? [t("log.others", { count: count - changes.length })] : [];
      return { sentence: t(`log.${entry.action}`, { actor, reason }), details: [list([...listed, ...rest])] };
    }
    case "question_created":
    case "question_closed":
    case "question_deleted":
      return { sentence: t(`log.${entry.action}`, { actor, ...entry.details }) };
    case "question_edited": {
      const { question, fields } = entry.details;
      const changed = list(fields.map((field) => t(`log.field.${field}`)));
      return {
        sentence: t("log.question_edited", { actor, question, changed }),
        details: describeQuestionEdit(entry.details, words),
      };
    }
    case "question_result_changed": {
      const { question, from, to } = entry.details;
      return {
        sentence: t(to.length > 0 ? "log.question_decided" : "log.question_cleared", { actor, question }),
        details: [
          ...(to.length > 0 ? [list(to)] : []),
          ...(from.length > 0 ? [t("log.formerResult", { choices: list(from) })] : []),
        ],
      };
    }
    case "season_edited": {
      const { season, fields } = entry.details;
      const changed = list(fields.map((field) => t(`log.field.${field}`)));
      return {
        sentence: t("log.season_edited", { actor, season, changed }),
        details: describeSeasonEdit(entry.details, words),
      };
    }
    default:
      // The server may be newer than this remote.
      entry satisfies never;
      return { sentence: t("log.unknown", { actor }) };
  }
}

function describeResult(change: ResultChange, t: Wording["t"]): string {
  const match = formatMatch(change);
  const [from, to] = [change.from, change.to].map((score) => (score ? formatInlineScore(score) : ""));
  if (!from) return `${match}: ${to}`;
  return to ? t("log.changed", { what: match, from, to }) : t("log.cleared", { match, from });
}

function roleOf({
  isAdmin,
  isViewer,
}: LogDetails["roles_changed"]): "player" | "viewer" | "admin" | "viewingAdmin" {
  if (isAdmin) return isViewer ? "viewingAdmin" : "admin";
  return isViewer ? "viewer" : "player";
}
