import type { Account } from "@quiniela/domain";
import PocketBase from "pocketbase";

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

export type Registration = Credentials & Pick<Account, "firstName" | "lastName" | "language">;

/** A client that is not signed in, and that lets equal requests overlap. */
export function connect(url: string): PocketBase {
  return new PocketBase(url).autoCancellation(false);
}

export async function signIn(url: string, { email, password }: Credentials): Promise<PocketBase> {
  const client = connect(url);
  await client.collection("users").authWithPassword(email, password);
  return client;
}

/** Registers a player and signs them in. */
export async function register(url: string, registration: Registration): Promise<PocketBase> {
  await connect(url)
    .collection("users")
    .create({ ...registration, passwordConfirm: registration.password });
  return signIn(url, registration);
}

/** The id of the member that a client is signed in as. */
export function memberId(client: PocketBase): string {
  const id = client.authStore.record?.id;
  if (!id) throw new Error("This client is not signed in.");
  return id;
}
