import { findUserByEmail } from "../stored/accounts";

/** Phones add a capital and a space to an address, and neither matters. */
export function signIn(event: SignInEvent): void {
  event.record ??= findUserByEmail(event.app, event.identity);
  event.next();
}
