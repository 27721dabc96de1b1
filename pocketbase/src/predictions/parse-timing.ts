import type { SaveTiming } from "@quiniela/api";
import { isObject, Refusal } from "@quiniela/domain";

const DEVICE = /^[\w-]{1,40}$/;

/** Checks a save's `timing`, which it need not have. */
export function parseTiming(value: unknown): SaveTiming | undefined {
  if (value === undefined) return undefined;
  if (isTiming(value)) return value;
  throw new Refusal("invalid_body", { field: "timing" });
}

function isTiming(value: unknown): value is SaveTiming {
  return (
    isObject(value) &&
    typeof value.device === "string" &&
    DEVICE.test(value.device) &&
    isWhole(value.sequence) &&
    isWhole(value.sentAt) &&
    isObject(value.choices) &&
    Object.values(value.choices).every((time) => isObject(time) && isWhole(time.at) && isWhole(time.after))
  );
}

function isWhole(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
