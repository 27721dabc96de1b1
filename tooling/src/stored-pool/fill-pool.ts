import type { Provider, Rig } from "@quiniela/test-rig";
import type { Sso } from "@quiniela/test-rig/start-sso";
import { playFirstSeason, playSecondSeason } from "./fill/finished-seasons";
import { importJornada } from "./fill/imports";
import { deleteJornada, playByJornada, playByMatch } from "./fill/jornadas";
import { makeLasting } from "./fill/make-lasting";
import { joinByLink, joinBySso, mendMembers } from "./fill/members";
import { chooseOwnRules } from "./fill/own-rules";
import { askQuestions } from "./fill/questions";
import { setUpPool, setUpProfiles } from "./fill/settings";
import type { Passes } from "./sign-in-readers";

/**
 * Fills a pool with a little of everything that can be stored. A feature that stores more adds its use here.
 * The test of stored pools needs Ana, Núria, Unclaimed, the jornada "Reopened" and the rule `goalless`.
 */
export async function fillPool(rig: Rig, provider: Provider, sso: Sso): Promise<Passes> {
  const regulars = {
    ana: await rig.register({ firstName: "Ana", email: "ana@example.com", language: "ca" }),
    nuria: await rig.register({ firstName: "Núria", lastName: "d'Àger", language: "es" }),
  };
  await rig.register({ firstName: "Víctor", isViewer: true });
  await playFirstSeason(rig, provider, regulars);
  await playSecondSeason(rig, regulars);

  await chooseOwnRules(rig);
  await importJornada(rig, regulars);
  await playByJornada(rig, regulars);
  await playByMatch(rig, regulars);
  await deleteJornada(rig, regulars);
  await askQuestions(rig, regulars);

  await mendMembers(rig);
  const passes = { cookie: await joinByLink(rig), subject: await joinBySso(rig, sso) };
  await setUpProfiles(rig, regulars);
  await setUpPool(rig, regulars);
  await makeLasting(rig);
  return passes;
}
