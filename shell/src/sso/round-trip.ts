import type { Connection } from "@quiniela/client";
import type { Language } from "@quiniela/domain";
import { LINK_PATHS } from "@quiniela/site";
import { failureOf } from "@quiniela/ui";
import { formProblem } from "../form-problem";

// The whole page goes to the provider and comes back, since an installed app cannot hear from a pop-up.

const USERS = "/api/collections/users";

/** In `localStorage`, since the way back may open another tab. */
const TRIP = "quiniela.sso";

export interface Purpose {
  readonly language: Language;
  readonly invitation?: string;
  /** Who is linking their account. With none, it is a sign-in. */
  readonly memberId?: string;
}

interface Offer {
  readonly name: string;
  readonly authURL: string;
  readonly state: string;
  readonly codeVerifier: string;
}

export interface Trip extends Purpose, Offer {
  /** The address at which it began. */
  readonly from: string;
}

const wayBack = () => location.origin + LINK_PATHS.sso;

export async function leaveForProvider(call: Connection["call"], purpose: Purpose): Promise<void> {
  const { oauth2 } = await call<{ oauth2: { providers: Offer[] } }>(`${USERS}/auth-methods`);
  const [offer] = oauth2.providers;
  if (!offer) throw formProblem("sso_unavailable");
  const { name, authURL, state, codeVerifier } = offer;
  const from = location.pathname + location.search + location.hash;
  localStorage.setItem(
    TRIP,
    JSON.stringify({ ...purpose, name, authURL, state, codeVerifier, from } satisfies Trip),
  );
  location.assign(authURL + encodeURIComponent(wayBack()));
}

export function lastTrip(): Trip | undefined {
  return (JSON.parse(localStorage.getItem(TRIP) ?? "null") as Trip | null) ?? undefined;
}

/** Trades the provider's answer, which is in the page's address, for a sign-in. */
export async function returnFromProvider(
  { enter, memberId }: Pick<Connection, "enter" | "memberId">,
  trip: Trip | undefined,
): Promise<void> {
  const answer = new URLSearchParams(location.search);
  // The server links whoever is signed in, so that must be who set out.
  if (trip?.state !== answer.get("state") || trip.memberId !== memberId.get()) throw formProblem("sso_stale");
  const code = answer.get("code");
  if (!code) throw formProblem("sso_denied");

  const { name: provider, codeVerifier, language, invitation } = trip;
  const body = { provider, code, codeVerifier, redirectURL: wayBack(), createData: { language, invitation } };
  await enter(`${USERS}/auth-with-oauth2`, body).catch((error: unknown) => {
    throw /^(refused|forbidden|validation_)/.test(failureOf(error).code) ? formProblem("sso_failed") : error;
  });
  localStorage.removeItem(TRIP);
}
