import { LIMITS } from "@quiniela/domain";
import { callerOf, forbid, isOperator } from "./access";
import { syncNextCommit } from "./platform/transaction";

const TIMEOUT_SECONDS = 10;

/** One batch can create a whole season's jornadas. */
export function allowBatches({ batch }: Settings): void {
  batch.enabled = true;
  batch.maxRequests = LIMITS.jornadasPerSeason;
  batch.timeout = TIMEOUT_SECONDS;
}

/** Each write in a batch meets its own hooks. Nobody else can write meanwhile, so it is for admins only. */
export function runBatch(event: HookEvent): void {
  if (!callerOf(event)?.isAdmin && !isOperator(event)) forbid();
  syncNextCommit(event.app);
  event.next();
}
