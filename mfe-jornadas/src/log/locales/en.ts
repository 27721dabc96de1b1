import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "log.empty": "Nothing has happened yet. Every change that an admin makes will show here.",
  "log.older": "Show older entries",
  "log.server": "The server",
  "log.unknown": "{{actor}} made a change.",

  "log.jornada_created": "{{actor}} created {{jornada}}.",
  "log.jornada_closed": "{{actor}} closed {{jornada}}.",
  "log.jornada_reopened": "{{actor}} reopened {{jornada}}, after its predictions had been visible.",
  "log.jornada_deleted": "{{actor}} deleted {{jornada}}.",
  "log.jornada_edited": "{{actor}} changed {{changed}} of {{jornada}}.",
  "log.removedPicks_one": "{{count}} prediction was deleted.",
  "log.removedPicks_other": "{{count}} predictions were deleted.",

  "log.results_entered_one": "{{actor}} entered a result in {{jornada}}.",
  "log.results_entered_other": "{{actor}} entered {{count}} results in {{jornada}}.",
  "log.results_changed_one": "{{actor}} changed a result in {{jornada}}.",
  "log.results_changed_other": "{{actor}} changed {{count}} results in {{jornada}}.",
  "log.corrected": "{{match}}: {{to}} (was {{from}})",
  "log.cleared": "{{match}}: cleared (was {{from}})",

  "log.fixtures_imported": "{{actor}} imported fixtures and results.",
  "log.imported.created": "Added: {{jornadas}}",
  "log.imported.changed": "Updated: {{jornadas}}",

  "log.role.player": "{{actor}} made {{member}} a player.",
  "log.role.viewer": "{{actor}} made {{member}} a viewer.",
  "log.role.admin": "{{actor}} made {{member}} an admin who plays.",
  "log.role.viewingAdmin": "{{actor}} made {{member}} an admin who does not play.",
  "log.member_added": "{{actor}} added {{member}} to the pool.",
  "log.member_claimed": "{{actor}} took up the place kept for {{member}}.",
  "log.claim_link_made": "{{actor}} made a link for {{member}} to take up their place.",
  "log.password_link_made": "{{actor}} made a link for {{member}} to set a new password.",
  "log.password_link_used": "A link was used to set a new password for {{member}}.",
  "log.registration_opened": "{{actor}} opened registration to anyone.",
  "log.registration_closed": "{{actor}} made registration by invitation only.",
  "log.invitation_created": "{{actor}} made the invitation “{{invitation}}”.",
  "log.invitation_withdrawn": "{{actor}} withdrew the invitation “{{invitation}}”.",
  "log.picks_entered_one": "{{actor}} entered a prediction for {{member}} in {{jornada}}.",
  "log.picks_entered_other": "{{actor}} entered {{count}} predictions for {{member}} in {{jornada}}.",
  "log.afterClosing": "The matchday had already closed.",
  "log.member_removed": "{{actor}} removed {{member}} from the pool.",

  "log.ruleset_changed":
    "{{actor}} changed the scoring rules of the season {{season}} to “{{ruleset}}”, version {{version}}.",
  "log.season_created": "{{actor}} started the season {{season}}.",
  "log.season_undone": "{{actor}} undid the season {{season}}, and {{resumed}} goes on.",
  "log.points_adjusted": "{{actor}} adjusted points: {{reason}}",
  "log.adjustment_removed": "{{actor}} removed an adjustment: {{reason}}",
  "log.others": "{{count}} more",
  "log.season_edited": "{{actor}} changed {{changed}} of the season {{season}}.",

  "log.field.name": "the name",
  "log.field.type": "the type",
  "log.field.date": "the deadline",
  "log.field.matches": "the matches",
  "log.field.isPublic": "the visibility",
  "log.field.minutes": "the minutes that count",
} as const;
