import { Refusal } from "../refusal";
import { utf8Length } from "../utf8-length";

/** What bcrypt reads of a password. PocketBase answers a longer one with an error that names no cause. */
const MOST_BYTES = 71;

export function assertPasswordFits(password: unknown): void {
  if (typeof password !== "string") return;
  const bytes = Array.from(password.slice(0, MOST_BYTES + 1), utf8Length).reduce(
    (sum, size) => sum + size,
    0,
  );
  if (bytes > MOST_BYTES) throw new Refusal("password_too_long", { field: "password", limit: MOST_BYTES });
}
