import { diskFaultIn } from "@quiniela/api/internal";
import { isObject, Refusal, type RefusalCode } from "@quiniela/domain";
import { ScoringError } from "@quiniela/scoring-engine";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  unauthenticated: 401,
  forbidden: 403,
  viewer_cannot_predict: 403,
  jornada_open: 403,
  setup_link_invalid: 403,
  invitation_required: 403,
  invitation_invalid: 403,
  access_link_invalid: 403,
  device_code_invalid: 403,
  own_pick: 403,
  own_merge: 403,
  not_found: 404,
  nothing_to_undo: 404,
  competition_missing: 404,
  stale_revision: 409,
  sync_too_soon: 429,
  competition_unreachable: 502,
  competition_too_large: 502,
};

/** Gives whatever a handler throws its status. Left alone, PocketBase would call every fault a 400. */
export function answerErrors(handle: () => void): void {
  try {
    handle();
  } catch (error) {
    throw answerTo(error);
  }
}

export function answerTo(error: unknown): ApiError {
  return error instanceof Refusal ? refusalError(error) : (apiErrorIn(error) ?? serverFault(error));
}

/** The answer that PocketBase has already chosen for an error, if any. Go's errors come wrapped, as `value`. */
export function apiErrorIn(error: unknown): ApiError | undefined {
  const cause = isObject(error) ? (error.value ?? error) : undefined;
  return isObject(cause) && typeof cause.status === "number" ? (cause as unknown as ApiError) : undefined;
}

function refusalError({ code, params }: Refusal): ApiError {
  const error = new ApiError(STATUSES[code] ?? 400, code.replace(/_/g, " "));
  error.data = { reason: { code, message: error.message, params } };
  return error;
}

function serverFault(error: unknown): ApiError {
  const cause = String(error);
  console.error(`A request failed: ${cause}`);
  if (diskFaultIn(cause)) return storageFault(cause);
  const fault = new ApiError(500, "", cause);
  if (error instanceof ScoringError) {
    fault.data = { reason: { code: error.code, message: error.message, params: error.params } };
  }
  return fault;
}

function storageFault(cause: string): ApiError {
  const fault = new ApiError(507, "The server's disk is full.", cause);
  fault.data = { reason: { code: "disk_full", message: fault.message, params: {} } };
  return fault;
}
