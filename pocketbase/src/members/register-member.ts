import { DEFAULT_LANGUAGE, parseName } from "@quiniela/domain";
import { isOperator } from "../access";
import { readFields } from "../platform/read-body";
import { assign, newRecordId } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { touchRoster } from "../seasons/roster";
import { accountOf, assertRoomForMember, parseEmail, parseLanguage } from "../stored/accounts";
import { spellGroup } from "./groups";
import { admit } from "./invitations";

/** Anyone may register, or anyone invited, and always as a player. */
export function registerMember(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const sent = accountOf(event.record);
    const { group = "" } = isOperator(event) ? sent : admit(tx, readFields(event).invitation);
    assign(event.record, {
      firstName: parseName(sent.firstName, "firstName"),
      lastName: parseName(sent.lastName, "lastName"),
      language: parseLanguage(sent.language || DEFAULT_LANGUAGE),
      email: parseEmail(sent.email),
      emailVisibility: false,
      nickname: "",
      picture: "",
      group: spellGroup(tx, group),
      // A removed member's id still names their adjustments, and their row in a finished season.
      ...(!isOperator(event) && { id: newRecordId(), isAdmin: false, isViewer: false }),
    });
    assertRoomForMember(tx);
    proceed();
    touchRoster(tx);
  });
}
