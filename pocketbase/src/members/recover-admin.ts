import type { Recovery } from "@quiniela/api/internal";
import { fullName } from "@quiniela/domain";
import { refuseNewerData } from "../platform/applied-migrations";
import { selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { accountOf, findUserByEmail } from "../stored/accounts";
import { writeLog } from "../write-log";
import { issueAccessLink } from "./stored-access-links";

/** Makes a password link for an admin. It runs in a process of its own, perhaps beside a running server. */
export function recoverAdmin(app: App, email: string): Recovery {
  refuseNewerData(app);
  const user = findUserByEmail(app, email);
  if (!user?.getBool("isAdmin")) {
    return {
      admins: selectList(app, "SELECT json_quote(email) AS item FROM users WHERE isAdmin ORDER BY email"),
    };
  }
  const admin = accountOf(user);
  return inTransaction(app, (tx) => {
    const link = issueAccessLink(tx, admin, { origin: "operator" });
    writeLog(tx, undefined, { action: "password_link_made", details: { member: fullName(admin) } });
    return link;
  });
}
