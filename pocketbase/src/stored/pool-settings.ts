import type { DeliveryReply } from "@quiniela/api";
import type { PushKeys } from "@quiniela/api/internal";
import { DEFAULT_IDENTITY, type Identity, type LogoUrls } from "@quiniela/identity";
import { execute, selectJson } from "../platform/sql";

/** What holds for the whole pool, most of it chosen by the organiser. What is not set has no row. */
export interface PoolSettings {
  readonly identity?: Identity;
  readonly logo?: LogoUrls;
  readonly houseRules?: string;
  readonly houseRulesVersion?: string;
  readonly tracksPayments?: true;
  readonly pushKeys?: PushKeys;
  readonly mailFailure?: DeliveryReply["failures"]["mail"];
  readonly pushFailure?: DeliveryReply["failures"]["push"];
}

const READ = `
  SELECT json_group_object(name, json(value)) FROM pool_settings
  WHERE name IN (SELECT item.value FROM json_each({:names}) AS item)`;

const STORE = `
  INSERT INTO pool_settings (name, value) VALUES ({:name}, {:value})
  ON CONFLICT (name) DO UPDATE SET value = excluded.value`;

export function readSettings<Name extends keyof PoolSettings>(
  app: App,
  ...names: Name[]
): Pick<PoolSettings, Name> {
  return selectJson(app, READ, { names: JSON.stringify(names) }) as Pick<PoolSettings, Name>;
}

/** One that is undefined goes. */
export function storeSettings(tx: App, settings: PoolSettings): void {
  for (const [name, value] of Object.entries(settings)) {
    if (value === undefined) execute(tx, "DELETE FROM pool_settings WHERE name = {:name}", { name });
    else execute(tx, STORE, { name, value: JSON.stringify(value) });
  }
}

export function identityOf(app: App): Identity {
  return readSettings(app, "identity").identity ?? DEFAULT_IDENTITY;
}
