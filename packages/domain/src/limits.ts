/** The bounds that the server enforces and the forms explain. */
export const LIMITS = {
  members: 10_000,
  jornadasPerSeason: 100,
  matchesPerJornada: 64,
  /** Of a person, a team, a jornada or a season, in Unicode code points. */
  nameLength: 80,
  goals: 99,
  minPasswordLength: 6,
} as const;
