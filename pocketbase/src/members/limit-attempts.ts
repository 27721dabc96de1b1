import { normalizeEmail } from "@quiniela/domain";
import { hasRateLimits } from "../platform/rate-limits";

// PocketBase counts requests by address. These count by account, whichever addresses they come from.

interface Allowance {
  readonly name: string;
  readonly minutes: number;
  readonly inAll: number;
  readonly perAddress: number;
}

type Attempt = readonly [at: number, address: string];

const GUESSES: Allowance = { name: "guesses", minutes: 10, inAll: 50, perAddress: 10 };
const CODES: Allowance = { name: "codes", minutes: 10, inAll: 200, perAddress: 10 };
const MAILS: Allowance = { name: "mails", minutes: 60, inAll: 3, perAddress: 3 };

/** Signing in checks a password. */
export function limitSignIns(event: SignInEvent): void {
  limitGuesses(event, event.identity);
}

/** So does changing it, which would let whoever holds an unlocked phone guess at leisure. */
export function limitPasswordChanges(event: RecordEvent): void {
  if (event.requestEvent.requestInfo().body.oldPassword === undefined) event.next();
  else limitGuesses(event, event.record.original().getString("email"));
}

/** A code names no account, so all guesses count together. A right one takes back only itself: any member has those. */
export function limitCodeGuesses<T>(event: RequestEvent, guess: () => T): T {
  const address = event.realIP();
  if (!spend(event.app, CODES, "", address)) throw new ApiError(429, "Too many wrong codes.");
  const found = guess();
  change(event.app, CODES, "", (attempts) => {
    const last = attempts.map(([, from]) => from).lastIndexOf(address);
    return attempts.filter((_, index) => index !== last);
  });
  return found;
}

/** Past its allowance a mail is dropped in silence, since the request has already been answered. */
export function mayMailPasswordLink(app: App, email: string): boolean {
  return spend(app, MAILS, email, "");
}

/** A mail that failed uses up none of it. */
export function refundPasswordMail(app: App, email: string): void {
  change(app, MAILS, email, (attempts) => attempts.slice(0, -1));
}

/** A guess is counted before it is checked, or many at once would all get through. */
function limitGuesses(event: HookEvent, email: string): void {
  const { app } = event;
  const address = event.requestEvent.realIP();
  if (!spend(app, GUESSES, email, address)) throw new ApiError(429, "Too many wrong passwords.");
  event.next();
  change(app, GUESSES, email, (attempts) => attempts.filter(([, from]) => from !== address));
}

function spend(app: App, allowance: Allowance, email: string, address: string): boolean {
  let isAllowed = true;
  change(app, allowance, email, (attempts) => {
    const own = attempts.filter(([, from]) => from === address);
    isAllowed = attempts.length < allowance.inAll && own.length < allowance.perAddress;
    return isAllowed ? [...attempts, [Date.now(), address]] : attempts;
  });
  return isAllowed;
}

function change(
  app: App,
  { name, minutes }: Allowance,
  email: string,
  update: (recent: Attempt[]) => Attempt[],
): void {
  if (!hasRateLimits()) return;
  // Invented accounts count like real ones, so as to tell nothing. A short hash bounds the memory they can take.
  const key = `quiniela.${name}.${$security.sha256(normalizeEmail(email)).slice(0, 4)}`;
  const since = Date.now() - minutes * 60_000;
  app.store().setFunc(key, (kept) => {
    const attempts = JSON.parse((kept as string | null) ?? "[]") as Attempt[];
    return JSON.stringify(update(attempts.filter(([at]) => at > since)));
  });
}
