export default {
  "page.title": "Administration",
  "page.sections": "Administration sections",
  "page.more": "More",

  "section.now": "Now",
  "section.jornadas": "Matchdays",
  "section.import": "Import",
  "section.teams": "Teams",
  "section.questions": "Questions",
  "section.members": "Members",
  "section.season": "Season",
  "section.pool": "Pool",
  "section.widget": "Publish",
  "section.scoring": "Scoring",
  "section.data": "Data",
  "section.start": "Set-up",
  "section.log": "Log",
} as const;
