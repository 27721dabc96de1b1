/** In the data folder: a token of Ana's. */
export const SIGN_IN_FILE = "sign-in.txt";

/**
 * A stored pool's own sign-ins and links expire. This migration runs before any that the pool lacks, and makes them
 * as its version did. Each link's token is its member's first name. It also moves single sign-on to today's provider.
 */
export const OLD_WAYS_IN = {
  "server/migrations/1798000801_old_ways_in.js": `migrate((app) => {
    const ana = app.findAuthRecordByEmail("users", "ana@example.com");
    $os.writeFile($os.getenv("QUINIELA_DATA") + "/${SIGN_IN_FILE}", ana.newAuthToken(), 0o600);
    for (const name of ["Núria", "Unclaimed"]) {
      app.db().newQuery(\`REPLACE INTO access_links (memberId, hash, origin, adminId, tokenKey, expires)
        SELECT id, {:hash}, 'admin', (SELECT id FROM users WHERE isAdmin), tokenKey, {:expires}
        FROM users WHERE firstName = {:name}\`)
        .bind({ name, hash: $security.sha256(name), expires: Date.now() + 3600000 }).execute();
    }
    app.db().newQuery("UPDATE _externalAuths SET providerId = {:issuer} || substr(providerId, instr(providerId, ' '))")
      .bind({ issuer: $os.getenv("QUINIELA_OIDC_ISSUER") }).execute();
  });`,
};
