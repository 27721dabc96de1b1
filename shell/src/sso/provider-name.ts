const served = document.getElementById("sso")?.textContent;

/** What the pool calls its provider of single sign-on, if it has one. */
export const providerName = served ? (JSON.parse(served) as { name: string }).name : undefined;
