import type { Account } from "@quiniela/domain";
import { DEFAULT_IDENTITY, type Identity, parseIdentityChanges } from "@quiniela/identity";
import { readBody } from "../platform/read-body";
import { changedFields } from "../platform/records";
import { hashOf, replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { announceSeason } from "../stored/announce-season";
import { identityOf, type PoolSettings, storeSettings } from "../stored/pool-settings";
import { findSeason, finishedSeasons } from "../stored/seasons";
import { writeLog } from "../write-log";
import { parseLogo } from "./parse-logo";

const FIELDS = ["name", "language", "accent", "welcome", "logo"] as const;

/** As many digits as a built file has in its name, which is how the service worker knows to keep it. */
const LOGO_HASH_LENGTH = 8;

export function getIdentity(event: RequestEvent): void {
  replyJson(event, identityOf(event.app));
}

export function editIdentity(event: RequestEvent, admin: Account): void {
  change(event, admin, parseIdentityChanges(readBody(event)));
}

export function setLogo(event: RequestEvent, admin: Account): void {
  const logo = parseLogo(readBody(event).urls);
  change(event, admin, { logo: hashOf(JSON.stringify(logo)).slice(0, LOGO_HASH_LENGTH) }, { logo });
}

export function removeLogo(event: RequestEvent, admin: Account): void {
  change(event, admin, { logo: undefined }, { logo: undefined });
}

function change(
  event: RequestEvent,
  admin: Account,
  changes: Partial<Identity>,
  beside?: PoolSettings,
): void {
  inTransaction(event.app, (tx) => {
    const before = identityOf(tx);
    const after = { ...before, ...changes };
    const differsFrom = (other: Identity) => changedFields(other, after, FIELDS).length > 0;
    if (!differsFrom(before)) return;
    storeSettings(tx, { ...beside, identity: differsFrom(DEFAULT_IDENTITY) ? after : undefined });
    // Every season's table carries the pool's brand.
    for (const season of [findSeason(tx).season, ...finishedSeasons(tx)]) announceSeason(tx, season);
    writeLog(tx, admin, { action: "identity_edited", details: { name: after.name } });
  });
  getIdentity(event);
}
