export { type Credentials, connect, memberId, type Registration, register, signIn } from "./accounts";
export { createJornada, readJornada, saveScores } from "./jornadas";
export { schedule } from "./schedule";
export { type SeedPlan, seedSeason } from "./seed-season";
