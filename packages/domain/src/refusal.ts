/** Why the server, or a form on its behalf, says no. Each code is stable, and is translated at the screen. */
export const REFUSAL_CODES = [
  "unauthenticated",
  "forbidden",
  "not_found",
  "invalid_body",
  "already_done",
  "season_finished",
  "season_not_empty",
  "first_season",
  "jornada_partly_locked",
  "season_has_picks",
  "joker_spent",

  "nothing_to_undo",
  "type_gone",
  "game_changed",

  "adjustment_empty",
  "invalid_points",
  "unknown_player",
  "too_many_adjustments",
  "jornada_has_picks",

  "name_required",
  "name_too_long",
  "name_taken",

  "email_required",
  "invalid_language",
  "password_too_long",
  "last_admin",
  "pool_full",
  "setup_link_invalid",
  "invitation_required",
  "invitation_invalid",
  "too_many_invitations",
  "access_link_invalid",
  "device_code_invalid",
  "email_taken",
  "sso_unlinked",
  "sso_taken",
  "member_unclaimed",
  "merge_loses_account",
  "own_merge",
  "nickname_taken",
  "invalid_picture",
  "picture_too_large",

  "unknown_push_service",

  "invalid_colour",
  "text_too_long",

  "invalid_team_code",
  "too_many_teams",

  "unknown_type",
  "invalid_date",
  "date_after_kickoff",
  "matches_required",
  "too_many_matches",
  "too_many_jornadas",
  "invalid_match",
  "team_required",
  "team_too_long",
  "stale_revision",
  "postpone_has_result",
  "reopen_has_results",
  "reopen_has_live_scores",
  "reopen_needs_future_date",

  "invalid_token",
  "invalid_competition",
  "invalid_year",
  "sync_too_soon",

  "competition_unknown",
  "competition_fixed",
  "competition_missing",
  "competition_unreachable",
  "competition_too_large",

  "jornada_closed",
  "jornada_open",
  "match_locked",
  "jokers_off",
  "joker_needs_pick",
  "joker_needs_matches",
  "viewer_cannot_predict",
  "own_pick",
  "pick_exists",
  "not_own_entry",
  "entry_locked",
  "match_has_score",
  "unknown_match",
  "invalid_score",
  "match_has_result",

  "text_required",
  "invalid_count",
  "too_many_options",
  "too_many_questions",
  "too_many_choices",
  "unknown_option",
  "question_closed",

  "invalid_ruleset",
  "invalid_match_count",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** What a refusal's message needs: the `field` or the 1-based `match` at fault, or the `limit` that was passed. */
export type RefusalParams = Readonly<Record<string, string | number>>;

export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    readonly params: RefusalParams = {},
  ) {
    super(code);
  }
}
