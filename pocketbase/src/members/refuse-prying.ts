import { Refusal } from "@quiniela/domain";
import { isOperator } from "../access";
import { queryParam } from "../platform/read-body";

/** PocketBase hides other members' addresses, but would still sort by them. */
const EMAIL = /\bemail\b/i;

/**
 * A condition on a back-relation, such as `predictions_via_playerId.score.teamA < 3`, must hold for all of
 * its records. PocketBase counts the hidden ones too, so a few such questions would tell an open pick.
 */
const BACK_RELATION = /_via_/i;

/** Refuses a list whose filter or sort could tell what its records do not show. */
export function refusePryingList(event: HookEvent): void {
  if (isOperator(event)) return;
  for (const field of ["filter", "sort"]) {
    const search = queryParam(event.requestEvent, field);
    if (EMAIL.test(search)) throw new Refusal("forbidden", { field: "email" });
    if (BACK_RELATION.test(search)) throw new Refusal("forbidden", { field });
  }
}

/** A topic can carry a filter too, as JSON in a URL's query. Both have other ways to spell a letter. */
export function refusePryingTopics(event: SubscribeEvent): void {
  const byCode = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
  const topics = event.subscriptions
    .join(" ")
    .replace(/%([\da-f]{2})/gi, byCode)
    .replace(/\\u([\da-f]{4})/gi, byCode);
  if (BACK_RELATION.test(topics)) throw new Refusal("forbidden", { field: "subscriptions" });
}
