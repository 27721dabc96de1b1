import { builtInRules, builtInTieBreaks } from "@quiniela/scoring-engine";
import { installRule, type Rig } from "@quiniela/test-rig";
import { currentSeason } from "./moves";

const INSTALLED = {
  goalless: "({ prediction: p, result: r }) => p.teamA + p.teamB + r.teamA + r.teamB === 0",
  "each-goal": { holds: "() => true", times: "({ result: r }) => Math.min(100, r.teamA + r.teamB)" },
  "fewest-blanks": { merits: "(tally) => tally.map(({ score }) => (score === 0 ? -1 : 0))" },
};

const pays = ({ id, version }: { id: string; version: number }, points: number) => ({
  rule: id,
  version,
  points: { League: points, Cup: 2 * points },
});

/** Gives the current season every built-in rule and tie-break, and an installed one of each kind. */
export async function chooseOwnRules(rig: Rig): Promise<void> {
  for (const [id, code] of Object.entries(INSTALLED)) await installRule(rig, id, code);
  const tieBreaks = [{ id: "fewest-blanks", version: 1 }, ...builtInTieBreaks];
  const ruleset = {
    id: "house",
    version: 1,
    types: ["League", "Cup"],
    tiers: [pays({ id: "goalless", version: 1 }, 1000)],
    bonuses: [
      ...builtInRules.map((rule, index) => pays(rule, 2 ** index)),
      pays({ id: "each-goal", version: 1 }, 1),
    ],
    tieBreaks: tieBreaks.map(({ id, version }) => ({ rule: id, version })),
  };
  const { id } = await currentSeason(rig.admin);
  await rig.admin.collection("seasons").update(id, { ruleset, expectedMatches: { League: 20, Cup: 4 } });
}
