import { type Layouts, MAX_LAYOUTS, parseLayouts } from "@quiniela/importers/portable";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute, selectJson } from "../platform/sql";
import { inTransaction } from "../platform/transaction";

const LAYOUTS = "SELECT json_group_object(key, json(layout)) FROM table_layouts";

const STORE =
  "INSERT OR REPLACE INTO table_layouts (key, layout) SELECT key, value FROM json_each({:layouts})";

const FORGET_OLDEST = `
  DELETE FROM table_layouts WHERE rowid NOT IN (SELECT rowid FROM table_layouts ORDER BY rowid DESC LIMIT {:limit})`;

/** What admins have said that the columns under each header are. They belong to the pool, like aliases. */
export function findLayouts(app: App): Layouts {
  return selectJson(app, LAYOUTS) ?? {};
}

export function postLayouts(event: RequestEvent): void {
  const layouts = JSON.stringify(parseLayouts(readBody(event)));
  inTransaction(event.app, (tx) => {
    execute(tx, STORE, { layouts });
    execute(tx, FORGET_OLDEST, { limit: MAX_LAYOUTS });
  });
  replyJson(event, {});
}
