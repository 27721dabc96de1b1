import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./run-command";
import { startServer } from "./start-server";

const FOLDER = join(ROOT, "node_modules/.cache/blank-data");

/** At bcrypt's usual cost, registering its players is most of what a test asks of the server. */
const CHEAP_PASSWORDS = `$app.onServe().bindFunc((event) => {
  const users = event.app.findCollectionByNameOrId("users");
  users.fields.getByName("password").cost = 4;
  event.app.save(users);
  event.next();
});`;

/**
 * Migrates an empty pool whose passwords are quick to check, and resolves to the environment in which
 * `startServer` begins from a copy of it. The benchmark and the stored pools go without.
 */
export async function prepareBlankData(): Promise<Record<string, string>> {
  await rm(FOLDER, { recursive: true, force: true });
  const server = await startServer({ files: { "server/hooks/passwords.pb.js": CHEAP_PASSWORDS } });
  await server.signal("SIGTERM");
  await cp(join(server.dataFolder, "pb_data"), join(FOLDER, "pb_data"), { recursive: true });
  await server.stop();
  return { QUINIELA_BLANK_DATA: FOLDER };
}
