import { Refusal } from "../src/refusal";

/** The code and parameters with which a check refuses, or undefined if it passes. */
export function refusalOf(check) {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, ...error.params };
    throw error;
  }
}
