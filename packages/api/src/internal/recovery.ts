import type { AccessLink } from "../links";

/** What the server tells `quiniela recover`: a link or, for an address that is no admin's, those that are. */
export type Recovery = AccessLink | { readonly admins: readonly string[] };
