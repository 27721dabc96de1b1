import { memberId, type Provider, providerMatch, type Rig } from "@quiniela/test-rig";
import { FUTURE, PAST, post, type Regulars } from "./moves";

/** Classic rules, a provider's fixtures, an adjustment, and a player who leaves once it is over. */
export async function playFirstSeason(rig: Rig, provider: Provider, { ana, nuria }: Regulars): Promise<void> {
  const { admin } = rig;
  // It comes first, since a sync leaves alone a season whose dates are far from its own.
  provider.matches = [providerMatch("Vallès - Norte", PAST, { status: "FINISHED", fullTime: "1-0" })];
  await post(admin, "feed", { token: "good-invented-token", competition: "CL", year: 2026 });

  const leaver = await rig.register({ firstName: "Pau" });
  const jornada = await rig.createJornada({ name: "Opening night", date: FUTURE, matches: 2 });
  await rig.predict(ana, jornada, ["2-1", "0-0"]);
  await rig.predict(nuria, jornada, ["1-0", "10-0"]);
  await rig.predict(leaver, jornada, [undefined, "1-1"]);
  await rig.enterResults(jornada, ["0-3", "1-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  await post(admin, "adjustments", { reason: "Paid late", points: { [memberId(nuria)]: -1 } });

  await admin.collection("seasons").update(jornada.seasonId, { name: "First", isPublic: true });
  await admin.collection("seasons").create({ name: "Second" });
  await admin.collection("users").delete(memberId(leaver));
}

/** 1X2 with jokers, under a ruleset that pays for going against the crowd. */
export async function playSecondSeason(rig: Rig, { ana, nuria }: Regulars): Promise<void> {
  const seasons = rig.admin.collection("seasons");
  await rig.play({ pick: "outcome", hasJokers: true });
  const jornada = await rig.createJornada({ name: "Signs", date: FUTURE });
  await seasons.update(jornada.seasonId, { ruleset: { id: "underdog", version: 1 } });
  await rig.predict(ana, jornada, ["1", "X", "2"], 0);
  await rig.predict(nuria, jornada, ["2", "X"], 1);
  await rig.predict(rig.admin, jornada, ["2", "1", "2"]);
  await rig.enterResults(jornada, ["3-0", "1-1", "0-1"]);
  await seasons.create({ name: "Third", minutes: 120, pick: "score", hasJokers: false });
}
