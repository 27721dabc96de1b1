import { normalizeEmail } from "@quiniela/domain";
import { refuseNewerData } from "./platform/applied-migrations";
import { assign, newRecord } from "./platform/records";
import { selectText } from "./platform/sql";
import { inTransaction } from "./platform/transaction";

const SUPERUSERS = "_superusers";

/** Returns the account's new password. PocketBase's own command takes one as an argument, which other users can see. */
export function makeSuperuser(app: App, address: string): string {
  refuseNewerData(app);
  const email = normalizeEmail(address);
  const password = $security.randomString(24);
  inTransaction(app, (tx) => {
    const id = selectText(tx, `SELECT id FROM ${SUPERUSERS} WHERE email = {:email} COLLATE NOCASE`, {
      email,
    });
    const account = id ? tx.findRecordById(SUPERUSERS, id) : newRecord(tx, SUPERUSERS);
    tx.save(assign(account, { email, password }));
  });
  return password;
}
