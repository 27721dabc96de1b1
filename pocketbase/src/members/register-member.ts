import { DEFAULT_LANGUAGE, LIMITS, normalizeEmail, parseName, Refusal } from "@quiniela/domain";
import { assign } from "../platform/records";
import { selectNumber } from "../platform/sql";
import { inRequestTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { isOperator } from "./access";
import { accountOf, parseLanguage } from "./accounts";

/** Anyone may register, and always as a player. */
export function registerMember(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const sent = accountOf(event.record);
    assign(event.record, {
      firstName: parseName(sent.firstName, "firstName"),
      lastName: parseName(sent.lastName, "lastName"),
      language: parseLanguage(sent.language || DEFAULT_LANGUAGE),
      email: normalizeEmail(sent.email),
      emailVisibility: false,
      ...(!isOperator(event) && { isAdmin: false, isViewer: false }),
    });
    if (selectNumber(tx, "SELECT count(*) FROM users") >= LIMITS.members) {
      throw new Refusal("pool_full", { limit: LIMITS.members });
    }
    proceed();
    touchRoster(tx);
  });
}
