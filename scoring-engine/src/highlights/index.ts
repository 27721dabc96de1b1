export { topScore } from "../totals";
export { bestCall, type Call } from "./calls";
export { type HeadToHead, headToHead } from "./head-to-head";
export { type JornadaRecord, jornadaRecord } from "./jornada-record";
export { type Climb, type Place, type Recap, recapOf } from "./recap";
