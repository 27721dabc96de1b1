export default {
  "page.title": "Administration",
  "page.sections": "Administration sections",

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
