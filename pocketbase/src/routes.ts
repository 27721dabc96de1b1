import { DELIVERY_PATH, POINT_MOVES_PATH, PUSH_PATH } from "@quiniela/api";
import { forAdmins, forMembers } from "./access";
import { deleteAccount } from "./account/delete-account";
import { getOwnData } from "./account/get-own-data";
import { adjustPoints, removeAdjustment } from "./adjustments/adjust-points";
import { chooseCompetition } from "./competitions/choose-competition";
import { getCompetitionFile } from "./competitions/get-competition-file";
import { getDeletions, undoDeletion } from "./deletions/deletion-routes";
import { deleteFeed, getFeed, postFeed, postFeedSync } from "./feed/feed-routes";
import { editHouseRules, getHouseRules } from "./identity/house-rules";
import { editIdentity, getIdentity, removeLogo, setLogo } from "./identity/identity-routes";
import { changePayments, getPayments } from "./identity/payments";
import { getImportMemory, postImport } from "./imports/import-routes";
import { postLayouts } from "./imports/table-layouts";
import { saveLiveScores } from "./jornadas/save-live-scores";
import { saveResults } from "./jornadas/save-results";
import { checkAccessLink, createAccessLink, spendAccessLink } from "./members/access-links";
import { addMember } from "./members/add-member";
import { removePicture, setPicture } from "./members/change-picture";
import { addCredentials } from "./members/credentials";
import { checkDeviceCode, createDeviceCode, spendDeviceCode } from "./members/device-codes";
import { explainSignOut } from "./members/explain-sign-out";
import { checkSetupLink, claimSetupLink } from "./members/first-admin";
import { setGroups } from "./members/groups";
import {
  changeRegistration,
  createInvitation,
  getEntrance,
  getInvitations,
  withdrawInvitation,
} from "./members/invitations";
import { previewRemoval } from "./members/remove-member";
import { mergeMembers, previewMerge } from "./merging/merge-routes";
import { API, JORNADA, KB, QUESTION, type Route } from "./platform/handlers";
import { dismissPointMoves, getPointMoves } from "./point-moves/point-move-routes";
import { correctPicks } from "./predictions/correct-picks";
import { enterPicks } from "./predictions/enter-picks";
import { getProgress } from "./predictions/get-progress";
import { getPickedJornadas, importPicks } from "./predictions/import-picks";
import { getMissingPicks } from "./predictions/missing-picks";
import { getPushKey, subscribe, unsubscribe } from "./push/push-routes";
import { getAnswers } from "./questions/get-answers";
import { getMissingAnswers } from "./questions/missing-answers";
import { saveResult } from "./questions/save-result";
import { getDelivery, testDelivery } from "./reminders/check-delivery";
import { getCalendar } from "./reminders/get-calendar";
import {
  askToStopMail,
  CALENDAR_ROUTE,
  changeReminderSettings,
  getReminderSettings,
  renewCalendarLink,
  STOP_MAIL_ROUTE,
  stopMail,
} from "./reminders/reminder-settings";
import { getRuleModule, getRules } from "./rules/get-rules";
import { SAVE_ROUTES } from "./saves/handle-saves";
import { SESSION_ROUTE } from "./sessions/session-cookie";
import { endSession, renewSignIn, startSession } from "./sessions/session-routes";
import { getSsoStatus, removeSsoLink } from "./sso/link-routes";
import { getAccounts } from "./stored/accounts";
import { editTeam, getTeamEdits } from "./teams/edit-team";

const LOGO = `${API}/identity/logo`;

/** All but those of `rush.ts`. */
export const ROUTES: readonly Route[] = [
  ...SAVE_ROUTES,
  { method: "PATCH", path: `${JORNADA}/results`, handle: forAdmins(saveResults), bodyLimit: 16 * KB },
  { method: "PATCH", path: `${JORNADA}/live`, handle: forAdmins(saveLiveScores), bodyLimit: 16 * KB },
  { method: "GET", path: `${JORNADA}/progress`, handle: forMembers(getProgress), isGzipped: true },
  { method: "GET", path: POINT_MOVES_PATH, handle: forMembers(getPointMoves), isGzipped: true },
  { method: "DELETE", path: `${POINT_MOVES_PATH}/{id}`, handle: forMembers(dismissPointMoves) },
  { method: "PATCH", path: `${API}/competition`, handle: forAdmins(chooseCompetition), bodyLimit: KB },
  { method: "GET", path: `${API}/competition/file`, handle: forAdmins(getCompetitionFile), isGzipped: true },
  { method: "GET", path: `${API}/import`, handle: forAdmins(getImportMemory), isGzipped: true },
  { method: "POST", path: `${API}/import/layouts`, handle: forAdmins(postLayouts), bodyLimit: 64 * KB },
  { method: "POST", path: `${API}/import`, handle: forAdmins(postImport), bodyLimit: 4096 * KB },
  { method: "GET", path: `${API}/feed`, handle: forAdmins(getFeed), isGzipped: true },
  { method: "POST", path: `${API}/feed`, handle: forAdmins(postFeed), bodyLimit: KB, isGzipped: true },
  { method: "DELETE", path: `${API}/feed`, handle: forAdmins(deleteFeed) },
  {
    method: "POST",
    path: `${API}/feed/sync`,
    handle: forAdmins(postFeedSync),
    bodyLimit: KB,
    isGzipped: true,
  },
  { method: "GET", path: `${API}/picks-import`, handle: forAdmins(getPickedJornadas) },
  { method: "POST", path: `${API}/picks-import`, handle: forAdmins(importPicks), bodyLimit: 20 * KB * KB },
  { method: "POST", path: `${API}/adjustments`, handle: forAdmins(adjustPoints), bodyLimit: 512 * KB },
  { method: "DELETE", path: `${API}/adjustments/{id}`, handle: forAdmins(removeAdjustment) },
  { method: "GET", path: `${API}/deletions`, handle: forAdmins(getDeletions), isGzipped: true },
  { method: "POST", path: `${API}/deletions/{id}/undo`, handle: forAdmins(undoDeletion), bodyLimit: KB },
  { method: "GET", path: `${API}/accounts`, handle: forAdmins(getAccounts), isGzipped: true },
  { method: "GET", path: `${API}/rules`, handle: forMembers(getRules) },
  { method: "GET", path: `${API}/rules/{file}`, handle: getRuleModule },
  { method: "POST", path: `${API}/setup/check`, handle: checkSetupLink, bodyLimit: KB },
  { method: "POST", path: `${API}/setup`, handle: forMembers(claimSetupLink), bodyLimit: KB },

  { method: "POST", path: `${API}/signed-out`, handle: explainSignOut, bodyLimit: KB },
  { method: "POST", path: `${API}/entrance`, handle: getEntrance, bodyLimit: KB },
  { method: "PATCH", path: `${API}/registration`, handle: forAdmins(changeRegistration), bodyLimit: KB },
  { method: "GET", path: `${API}/invitations`, handle: forAdmins(getInvitations) },
  { method: "POST", path: `${API}/invitations`, handle: forAdmins(createInvitation), bodyLimit: 4 * KB },
  { method: "DELETE", path: `${API}/invitations/{id}`, handle: forAdmins(withdrawInvitation) },
  { method: "POST", path: `${API}/members`, handle: forAdmins(addMember), bodyLimit: 4 * KB },
  { method: "PATCH", path: `${API}/groups`, handle: forAdmins(setGroups), bodyLimit: 256 * KB },
  { method: "GET", path: `${API}/members/{id}/removal`, handle: forAdmins(previewRemoval) },
  { method: "GET", path: `${API}/members/{id}/merge`, handle: forAdmins(previewMerge) },
  { method: "POST", path: `${API}/members/{id}/merge`, handle: forAdmins(mergeMembers), bodyLimit: KB },
  { method: "POST", path: `${API}/members/{id}/link`, handle: forAdmins(createAccessLink), bodyLimit: KB },
  { method: "POST", path: `${API}/access/check`, handle: checkAccessLink, bodyLimit: KB },
  { method: "POST", path: `${API}/access`, handle: spendAccessLink, bodyLimit: 4 * KB, lane: "passwords" },
  {
    method: "POST",
    path: `${API}/credentials`,
    handle: forMembers(addCredentials),
    bodyLimit: KB,
    lane: "passwords",
  },
  { method: "POST", path: `${API}/device/code`, handle: forMembers(createDeviceCode), bodyLimit: KB },
  { method: "POST", path: `${API}/device/check`, handle: checkDeviceCode, bodyLimit: KB },
  { method: "POST", path: `${API}/device`, handle: spendDeviceCode, bodyLimit: KB },
  { method: "POST", path: SESSION_ROUTE, handle: forMembers(startSession), bodyLimit: KB },
  { method: "POST", path: `${SESSION_ROUTE}/renew`, handle: renewSignIn, bodyLimit: KB },
  { method: "DELETE", path: SESSION_ROUTE, handle: endSession },
  { method: "GET", path: `${API}/sso`, handle: forMembers(getSsoStatus) },
  { method: "DELETE", path: `${API}/sso`, handle: forMembers(removeSsoLink) },
  { method: "GET", path: `${API}/account/data`, handle: forMembers(getOwnData), isGzipped: true },
  { method: "DELETE", path: `${API}/account`, handle: forMembers(deleteAccount) },
  { method: "GET", path: `${JORNADA}/missing`, handle: forAdmins(getMissingPicks), isGzipped: true },
  { method: "POST", path: `${JORNADA}/missing`, handle: forAdmins(enterPicks), bodyLimit: 16 * KB },
  { method: "PATCH", path: `${JORNADA}/missing`, handle: forAdmins(correctPicks), bodyLimit: 16 * KB },

  { method: "POST", path: `${API}/members/{id}/picture`, handle: forMembers(setPicture), bodyLimit: 64 * KB },
  { method: "DELETE", path: `${API}/members/{id}/picture`, handle: forMembers(removePicture) },
  { method: "GET", path: `${API}/teams`, handle: forAdmins(getTeamEdits), isGzipped: true },
  { method: "POST", path: `${API}/teams`, handle: forAdmins(editTeam), bodyLimit: 4 * KB },

  { method: "GET", path: `${API}/identity`, handle: getIdentity },
  {
    method: "PATCH",
    path: `${API}/identity`,
    handle: forAdmins(editIdentity),
    bodyLimit: 16 * KB,
    changesIdentity: true,
  },
  { method: "POST", path: LOGO, handle: forAdmins(setLogo), bodyLimit: 2 * KB * KB, changesIdentity: true },
  { method: "DELETE", path: LOGO, handle: forAdmins(removeLogo), changesIdentity: true },
  { method: "GET", path: `${API}/house-rules`, handle: forMembers(getHouseRules), isGzipped: true },
  { method: "PATCH", path: `${API}/house-rules`, handle: forAdmins(editHouseRules), bodyLimit: 64 * KB },
  { method: "GET", path: `${API}/payments`, handle: forAdmins(getPayments), isGzipped: true },
  { method: "PATCH", path: `${API}/payments`, handle: forAdmins(changePayments), bodyLimit: 16 * KB },

  { method: "GET", path: `${QUESTION}/answers`, handle: forMembers(getAnswers), isGzipped: true },
  { method: "PATCH", path: `${QUESTION}/result`, handle: forAdmins(saveResult), bodyLimit: 256 * KB },
  { method: "GET", path: `${API}/questions/missing`, handle: forAdmins(getMissingAnswers), isGzipped: true },

  { method: "GET", path: `${API}/reminders`, handle: forMembers(getReminderSettings) },
  { method: "PATCH", path: `${API}/reminders`, handle: forMembers(changeReminderSettings), bodyLimit: KB },
  { method: "POST", path: CALENDAR_ROUTE, handle: forMembers(renewCalendarLink), bodyLimit: KB },
  { method: "GET", path: `${CALENDAR_ROUTE}/{file}`, handle: getCalendar, isGzipped: true },
  { method: "GET", path: `${STOP_MAIL_ROUTE}/{token}`, handle: askToStopMail },
  { method: "POST", path: `${STOP_MAIL_ROUTE}/{token}`, handle: stopMail, bodyLimit: KB },
  { method: "GET", path: PUSH_PATH, handle: forMembers(getPushKey) },
  { method: "POST", path: PUSH_PATH, handle: forMembers(subscribe), bodyLimit: 4 * KB },
  { method: "POST", path: `${PUSH_PATH}/stop`, handle: unsubscribe, bodyLimit: 4 * KB },
  { method: "GET", path: DELIVERY_PATH, handle: forAdmins(getDelivery), isGzipped: true },
  { method: "POST", path: `${DELIVERY_PATH}/test`, handle: forAdmins(testDelivery), bodyLimit: KB },
];
