import { selectList } from "./sql";

/** The pool's own, by file name. PocketBase's are written in Go. */
export function appliedMigrations(app: App): string[] {
  return selectList(app, "SELECT json_quote(file) AS item FROM _migrations WHERE file LIKE '%.js'");
}

/** Whether the data has been through a migration that this version lacks. */
export function isFromNewerVersion(app: App): boolean {
  const known = $os.readDir($filepath.join(__hooks, "../migrations")).map((file) => file.name());
  return appliedMigrations(app).some((file) => !known.includes(file));
}

export function refuseNewerData(app: App): void {
  if (isFromNewerVersion(app)) throw new Error("it is from a newer version of Quiniela: upgrade first");
}
