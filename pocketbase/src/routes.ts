import { adjustPoints, removeAdjustment } from "./adjustments/adjust-points";
import { getImportMemory, postImport } from "./imports/import-routes";
import { saveLiveScores } from "./jornadas/save-live-scores";
import { saveResults } from "./jornadas/save-results";
import { forAdmins, forMembers } from "./members/access";
import { getAccounts } from "./members/accounts";
import { checkSetupLink, claimSetupLink } from "./members/first-admin";
import { getProgress } from "./predictions/get-progress";
import { getSheet } from "./predictions/get-sheet";
import { savePredictions } from "./predictions/save-predictions";
import { getRuleModule, getRules } from "./rules/get-rules";
import { getRoster } from "./seasons/roster";
import { getRemotes } from "./site/remote-registry";
import { serveSite } from "./site/serve-site";
import { getStandings } from "./standings/get-standings";
import { sync } from "./sync";
import { getEmbed } from "./widget/get-embed";
import { serveWidget } from "./widget/serve-widget";

interface Route {
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  readonly path: string;
  readonly handle: (event: RequestEvent) => void;
  /** In bytes. A route that names none takes no body. */
  readonly bodyLimit?: number;
  readonly isGzipped?: boolean;
}

const API = "/api/quiniela";
const JORNADA = `${API}/jornadas/{id}`;
const KB = 1024;

export const ROUTES: readonly Route[] = [
  {
    method: "PATCH",
    path: `${JORNADA}/predictions`,
    handle: forMembers(savePredictions),
    bodyLimit: 16 * KB,
  },
  { method: "PATCH", path: `${JORNADA}/results`, handle: forAdmins(saveResults), bodyLimit: 16 * KB },
  { method: "PATCH", path: `${JORNADA}/live`, handle: forAdmins(saveLiveScores), bodyLimit: 16 * KB },
  { method: "GET", path: `${JORNADA}/sheet`, handle: forMembers(getSheet), isGzipped: true },
  { method: "GET", path: `${JORNADA}/progress`, handle: forMembers(getProgress), isGzipped: true },
  { method: "POST", path: `${API}/sync`, handle: forMembers(sync), bodyLimit: 16 * KB, isGzipped: true },
  { method: "GET", path: `${API}/import`, handle: forAdmins(getImportMemory), isGzipped: true },
  { method: "POST", path: `${API}/import`, handle: forAdmins(postImport), bodyLimit: 4096 * KB },
  { method: "GET", path: `${API}/roster`, handle: forMembers(getRoster), isGzipped: true },
  { method: "POST", path: `${API}/adjustments`, handle: forAdmins(adjustPoints), bodyLimit: 512 * KB },
  { method: "DELETE", path: `${API}/adjustments/{id}`, handle: forAdmins(removeAdjustment) },
  { method: "GET", path: `${API}/accounts`, handle: forAdmins(getAccounts), isGzipped: true },
  { method: "GET", path: `${API}/rules`, handle: forMembers(getRules) },
  { method: "GET", path: `${API}/rules/{file}`, handle: getRuleModule },
  { method: "GET", path: `${API}/standings`, handle: getStandings, isGzipped: true },
  { method: "POST", path: `${API}/setup/check`, handle: checkSetupLink, bodyLimit: KB },
  { method: "POST", path: `${API}/setup`, handle: forMembers(claimSetupLink), bodyLimit: KB },
  { method: "GET", path: "/remotes.json", handle: getRemotes },
  { method: "GET", path: "/widget.js", handle: serveWidget },
  { method: "GET", path: "/embed", handle: getEmbed, isGzipped: true },
  { method: "GET", path: "/{path...}", handle: serveSite },
];
