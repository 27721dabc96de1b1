import type { Provider, Rig } from "@quiniela/test-rig";
import { playFirstSeason, playSecondSeason } from "./fill/finished-seasons";
import { importJornada } from "./fill/imports";
import { deleteJornada, playByJornada, playByMatch } from "./fill/jornadas";
import { makeLasting } from "./fill/make-lasting";
import { joinByLink, mendMembers } from "./fill/members";
import { chooseOwnRules } from "./fill/own-rules";
import { askQuestions } from "./fill/questions";
import { setUpPool, setUpProfiles } from "./fill/settings";

/**
 * Fills a pool with a little of everything that can be stored. A feature that stores more adds its use here.
 * The test of stored pools needs Ana, Núria, Unclaimed, the jornada "Reopened" and the rule `goalless`.
 */
export async function fillPool(rig: Rig, provider: Provider): Promise<{ cookie: string }> {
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
  const cookie = await joinByLink(rig);
  await setUpProfiles(rig, regulars);
  await setUpPool(rig, regulars);
  await makeLasting(rig);
  return { cookie };
}
