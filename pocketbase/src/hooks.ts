import { forbid } from "./access";
import { runBatch } from "./batches";
import { createJornada } from "./jornadas/create-jornada";
import { deleteJornada } from "./jornadas/delete-jornada";
import { readAfterClosing } from "./jornadas/read-after-closing";
import { updateJornada } from "./jornadas/update-jornada";
import { limitPasswordChanges, limitSignIns } from "./members/limit-attempts";
import { mailPasswordLink } from "./members/mail-password-link";
import { dropSignedOutDevices } from "./members/own-devices";
import { refusePryingList } from "./members/refuse-prying";
import { registerMember } from "./members/register-member";
import { removeMember } from "./members/remove-member";
import { signIn } from "./members/sign-in";
import { updateMember } from "./members/update-member";
import { hook } from "./platform/handlers";
import { hideOpenPick } from "./predictions/hide-open-pick";
import { closeQuestionsFirst } from "./questions/close-due-questions";
import { createQuestion, deleteQuestion, updateQuestion } from "./questions/write-question";
import { createSeason } from "./seasons/create-season";
import { undoSeason } from "./seasons/undo-season";
import { updateSeason } from "./seasons/update-season";
import { signInByProvider } from "./sso/sign-in-by-provider";
import { announceTables } from "./widget/announce-tables";

/** These can all reach one another through a filter, a sort or an expand. */
const RELATED = ["users", "seasons", "jornadas", "predictions", "questions"];

/** Not even the dashboard writes these, since the server keeps them in step with the rest. */
const SERVER_WRITTEN = [
  "predictions",
  "answers",
  "sheets",
  "adjustments",
  "log",
  "announcements",
  "pool_settings",
];

/** A write to one of these can move a table. */
const SCORED = ["users", "seasons", "jornadas"];

/** What happens around PocketBase's own routes, once a collection's rule has let a request in. */
export const HOOKS = [
  hook("onRecordCreateRequest", ["users"], registerMember),
  hook("onRecordUpdateRequest", ["users"], limitPasswordChanges),
  hook("onRecordUpdateRequest", ["users"], updateMember),
  hook("onRecordAfterUpdateSuccess", ["users"], dropSignedOutDevices),
  hook("onRecordDeleteRequest", ["users"], removeMember),
  hook("onRecordAuthWithPasswordRequest", ["users", "_superusers"], limitSignIns),
  hook("onRecordAuthWithPasswordRequest", ["users"], signIn),
  hook("onRecordAuthWithOAuth2Request", ["users"], signInByProvider),
  hook("onMailerRecordPasswordResetSend", ["users"], mailPasswordLink),
  // The pool uses neither, and each would let anyone have PocketBase's own mail sent in its name.
  hook("onMailerRecordVerificationSend", ["users"], () => undefined),
  hook("onRecordRequestEmailChangeRequest", ["users"], forbid),

  hook("onRecordCreateRequest", ["seasons"], createSeason),
  hook("onRecordUpdateRequest", ["seasons"], updateSeason),
  hook("onRecordDeleteRequest", ["seasons"], undoSeason),

  hook("onRecordCreateRequest", ["jornadas"], createJornada),
  hook("onRecordUpdateRequest", ["jornadas"], updateJornada),
  hook("onRecordDeleteRequest", ["jornadas"], deleteJornada),

  hook("onRecordCreateRequest", ["questions"], createQuestion),
  hook("onRecordUpdateRequest", ["questions"], updateQuestion),
  hook("onRecordDeleteRequest", ["questions"], deleteQuestion),
  hook("onRecordsListRequest", ["questions"], closeQuestionsFirst),
  hook("onRecordViewRequest", ["questions"], closeQuestionsFirst),

  hook("onRecordCreateRequest", SERVER_WRITTEN, forbid),
  hook("onRecordUpdateRequest", SERVER_WRITTEN, forbid),
  hook("onRecordDeleteRequest", SERVER_WRITTEN, forbid),

  hook("onRecordAfterCreateSuccess", SCORED, announceTables),
  hook("onRecordAfterUpdateSuccess", SCORED, announceTables),
  hook("onRecordAfterDeleteSuccess", SCORED, announceTables),

  hook("onRecordsListRequest", RELATED, (event) => {
    refusePryingList(event);
    readAfterClosing(event);
  }),
  hook("onRecordViewRequest", RELATED, readAfterClosing),
  hook("onRecordViewRequest", ["predictions"], hideOpenPick),
  hook("onBatchRequest", [], runBatch),
];
