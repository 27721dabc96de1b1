export { CLUB_FACTS, CLUBS } from "./clubs";
export {
  type GeneratedJornada,
  type GeneratedMatch,
  type GeneratedSeason,
  generateSeason,
} from "./generate-season";
export { generateMembers } from "./people";
export { createRandom, type Random } from "./random";
