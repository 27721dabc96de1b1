/** The bounds that the server enforces and the forms explain. */
export const LIMITS = {
  members: 10_000,
  invitations: 100,
  jornadasPerSeason: 100,
  matchesPerJornada: 64,
  /** Of a person, a group, a team, a jornada or a season, in Unicode code points. */
  nameLength: 80,
  /** Of a player's nickname, or a team's short name. */
  shortNameLength: 24,
  pictureBytes: 32 * 1024,
  /** Of a picture's longer side. */
  picturePixels: 256,
  /** Of the file that the organiser chooses. */
  logoBytes: 2 * 1024 * 1024,
  welcomeLength: 500,
  houseRulesLength: 5000,
  editedTeams: 2000,
  goals: 99,
  /** What one tier, bonus or right choice may pay. */
  points: 10_000,
  /** Of the types, the tiers, the bonuses or the tie-breaks of a ruleset. */
  rulesetListLength: 32,
  adjustmentsPerSeason: 100,
  /** What one adjustment may give to a player, or take. */
  adjustmentPoints: 1_000_000,
  questionsPerSeason: 50,
  /** Of a question, or of its result. */
  options: 300,
  /** That a question may ask of a player. */
  choices: 32,
  /** Of a question, an option or a choice. */
  textLength: 200,
  ruleFileBytes: 64 * 1024,
  ruleLabelLength: 200,
  minPasswordLength: 6,
  deviceCodeMinutes: 10,
} as const;
