const OWNER_ONLY = 0o600;

/** A file beside the database, so that no collection, query, backup or logged statement can hold the token. */
function tokenFile(): string {
  return $filepath.join($os.getenv("QUINIELA_DATA"), "football-data-token");
}

/** Empty if there is none. */
export function readToken(): string {
  try {
    return toString($os.readFile(tokenFile())).trim();
  } catch {
    return "";
  }
}

export function storeToken(token: string): void {
  $os.writeFile(tokenFile(), token, OWNER_ONLY);
}

export function forgetToken(): void {
  $os.removeAll(tokenFile());
}
