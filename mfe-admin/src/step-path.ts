import { FIRST_RUN_PATH } from "@quiniela/site";

/** The steps of the first run, in order. */
export const STEPS = ["name", "competition", "game", "invite"] as const;

export type Step = (typeof STEPS)[number];

export function stepPath(step: Step): string {
  return `${FIRST_RUN_PATH}/${step}`;
}
