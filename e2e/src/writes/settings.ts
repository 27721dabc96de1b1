import { memberId } from "@quiniela/test-rig";
import { choosePicture, route, type Scene, steps, tick, type Write } from "./write";

const standingOfAna = async (scene: Scene) => {
  const { rows } = (await route("standings")(scene)) as { rows: { id: string }[] };
  return rows.find(({ id }) => id === memberId(scene.ana));
};

export const SETTINGS: readonly Write[] = [
  {
    sends: { editSeason: "PATCH seasons/records/*" },
    at: "/admin/season",
    reach: steps({ "Season name": "The long one" }),
    button: "Save",
    says: "Season saved.",
    logs: ["season_edited"],
  },
  {
    sends: { adjustPoints: "POST adjustments" },
    reach: steps("Adjust points", { Reason: "So far", "Paste a table": "Ana 120" }),
    button: "Adjust 1 player",
    says: "Points adjusted.",
    logs: ["points_adjusted"],
    // Her imported prediction was exact.
    stores: [standingOfAna, { score: 8 + 120 }],
  },
  {
    sends: { removeAdjustment: "DELETE adjustments/*" },
    reach: steps("Remove “So far”"),
    button: "Remove",
    unsays: "So far",
    logs: ["adjustment_removed"],
  },
  {
    sends: { changeRuleset: "PATCH seasons/records/*" },
    at: "/admin/scoring",
    async reach(page) {
      await page.getByRole("radio", { name: /^4-3-2/ }).check();
    },
    button: "Save the rules",
    says: "Rules saved.",
    logs: ["ruleset_changed"],
  },
  {
    sends: { editTeam: "POST teams" },
    at: "/admin/teams",
    reach: steps("Edit Azul", { "Short name": "Blau" }),
    button: "Save team",
    says: "Team saved.",
    logs: ["team_edited"],
  },
  {
    sends: { editTeam: "POST teams" },
    reach: steps("Edit Blau"),
    button: "Undo my changes",
    says: "Team saved.",
    logs: ["team_edited"],
  },
  {
    sends: { editSeason: "PATCH seasons/records/*" },
    at: "/admin/widget",
    button: tick("Make the standings public"),
    says: "The standings are now public.",
    logs: ["season_edited"],
  },
  {
    sends: { changeIdentity: "PATCH identity" },
    at: "/admin/pool",
    reach: steps({ "Pool name": "La Grada" }),
    button: "Save",
    says: "Name and look saved.",
    logs: ["identity_edited"],
  },
  {
    sends: { setLogo: "POST identity/logo" },
    reach: choosePicture,
    button: "Save logo",
    says: "Logo saved.",
    logs: ["identity_edited"],
  },
  {
    sends: { removeLogo: "DELETE identity/logo" },
    button: "Remove logo",
    says: "Logo removed.",
    logs: ["identity_edited"],
  },
  {
    sends: { changeHouseRules: "PATCH house-rules" },
    reach: steps({ "In your own words": "The last buys dinner." }),
    button: "Save house rules",
    says: "House rules saved.",
    logs: ["house_rules_edited"],
  },
  {
    sends: { changePayments: "PATCH payments" },
    button: tick("Keep track of who has paid"),
    says: "Paid: 0 of",
    logs: [],
    stores: [route("payments"), { isTracked: true }],
  },
  {
    sends: { changePayments: "PATCH payments" },
    button: tick("Ana Puig"),
    says: "Paid: 1 of",
    logs: [],
    stores: [route("payments"), { paidIds: { length: 1 } }],
  },
  {
    sends: { testDelivery: "POST delivery/test" },
    button: "Send me a test notification",
    says: "None of your devices has notifications on.",
    logs: [],
  },
];
