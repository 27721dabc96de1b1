/** The one record that anyone may follow. It changes when a public table has changed and is ready to fetch. */
export const ANNOUNCEMENT = { collection: "announcements", id: "publicstandings" } as const;

/** How long a shared cache may keep a public table. */
export const SHARED_CACHE_SECONDS = 1;
