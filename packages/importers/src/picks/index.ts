export { ImportError } from "../import-error";
export {
  MAX_PICKS_BYTES,
  PICK_ROLES,
  type PickNotice,
  type PickProblem,
  type PicksReading,
} from "./picks-reading";
export {
  type PicksChoices,
  type PicksPlan,
  type PicksTarget,
  type PlannedPlayer,
  planPicks,
} from "./plan-picks";
export { readPicks } from "./read-picks";
