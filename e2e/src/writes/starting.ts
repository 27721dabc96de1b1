import { editionsAround, findCompetition } from "@quiniela/importers/competitions";
import { providerMatch } from "@quiniela/test-rig";
import { openMenu } from "../admin-controls";
import { route, type Scene, steps, type Write } from "./write";

export const YEAR = new Date().getFullYear() + 1;

const HOUR = 3_600_000;

async function publishMatchdays({ openfootball }: Scene, count: number): Promise<void> {
  const laliga = findCompetition("laliga");
  const path = laliga && editionsAround(laliga, new Date()).likeliest.paths.at(-1);
  const matchdays = [
    `▪ Matchday 1\n  Aug 15 ${YEAR}\n    19:00  Vallès v Norte\n    21:30  Azul v Süd`,
    "▪ Matchday 2\n  Aug 22\n    19:00  Norte v Azul\n    21:30  Süd v Vallès",
  ];
  openfootball.files[path ?? ""] = ["= Primera División", ...matchdays.slice(0, count)].join("\n");
}

const requestsToProvider = async ({ provider }: Scene) => provider.tokens;

/** From an empty pool, by way of the feed, to a league that closes by match. */
export const STARTING: readonly Write[] = [
  {
    sends: { startSeason: "POST seasons/records" },
    at: "/admin/season",
    reach: steps("Start a new season", { "Name of the new season": "Next" }),
    button: "Finish and start",
    says: "Next has started.",
    logs: ["season_created"],
  },
  {
    sends: { undoSeason: "DELETE seasons/records/*" },
    reach: steps("Undo this season"),
    button: "Go back",
    says: "is the current season again.",
    logs: ["season_undone"],
  },
  {
    sends: { connectFeed: "POST feed" },
    async given({ rig, provider }) {
      await rig.createJornada({ name: "Final", type: "Final", matches: [{ teamA: "Nord", teamB: "Sud" }] });
      const played = { stage: "FINAL", matchday: 0, status: "FINISHED", fullTime: "2-1" };
      provider.matches = [providerMatch("Nord - Sud", new Date(Date.now() - 5 * HOUR).toISOString(), played)];
    },
    at: "/admin/import",
    reach: steps("Set up", { "football-data.org token": "good", "Year in which the season starts": "2026" }),
    button: "Save and sync",
    says: "Last sync:",
    unsays: "Competition code",
    logs: ["jornada_edited", "fixtures_imported"],
    stores: [requestsToProvider, ["good"]],
  },
  {
    sends: { syncFeed: "POST feed/sync" },
    button: "Sync now",
    logs: [],
    stores: [requestsToProvider, ["good", "good"]],
  },
  {
    sends: { saveResults: "PATCH jornadas/*/results" },
    button: "Confirm: Nord – Sud",
    unsays: "1 score to confirm",
    logs: ["results_changed"],
  },
  {
    sends: { disconnectFeed: "DELETE feed" },
    reach: steps("Settings"),
    button: "Forget the token",
    says: "With a free token",
    logs: [],
    stores: [route("feed"), { hasToken: false }],
  },
  {
    sends: { editSeason: "PATCH seasons/records/*" },
    given: ({ rig }) =>
      rig.createJornada({
        name: "Spread",
        date: `${YEAR}-03-01T12:00:00.000Z`,
        matches: ["01", "20", "21"].map((day) => ({
          teamA: `Home ${day}`,
          teamB: `Away ${day}`,
          kickoff: `${YEAR}-03-${day}T19:00:00.000Z`,
        })),
      }),
    at: "/admin/jornadas",
    button: "Switch to closing by match",
    says: "Each match now closes at its own kick-off.",
    logs: ["season_edited"],
  },
  {
    sends: { deleteJornada: "DELETE jornadas/records/*" },
    reach: (page) => openMenu(page, "Final"),
    button: "Delete",
    says: "Final has been deleted.",
    logs: ["jornada_deleted"],
  },
  {
    sends: { undoDeletion: "POST deletions/*/undo" },
    button: "Undo",
    says: "Final is back",
    logs: ["jornada_restored"],
  },
  {
    sends: { changeIdentity: "PATCH identity" },
    async given(scene) {
      const jornadas = scene.rig.admin.collection("jornadas");
      for (const { id } of await jornadas.getFullList()) await jornadas.delete(id);
      await publishMatchdays(scene, 1);
    },
    at: "/admin/start/name",
    reach: steps({ "Pool name": "Els Vila" }),
    button: "Continue",
    says: "Step 2 of 4",
    logs: ["identity_edited"],
  },
  {
    sends: {
      setUpSeason: "PATCH seasons/records/*",
      chooseCompetition: "PATCH competition",
      applyImport: "POST import",
    },
    reach: (page) => page.getByRole("radio", { name: "LaLiga" }).check(),
    button: "Continue",
    says: "Step 3 of 4",
    logs: ["season_edited", "ruleset_changed", "fixtures_imported"],
  },
  {
    sends: { setUpSeason: "PATCH seasons/records/*", createInvitation: "POST invitations" },
    reach: (page) => page.getByRole("radio", { name: "One a matchday" }).check(),
    button: "Continue",
    says: "Step 4 of 4",
    logs: ["season_edited", "invitation_created"],
  },
  {
    sends: { applyImport: "POST import" },
    given: (scene) => publishMatchdays(scene, 2),
    at: "/admin/import",
    button: "Refresh",
    says: "1 matchday was added or changed.",
    logs: ["fixtures_imported"],
  },
  {
    sends: { rememberLayouts: "POST import/layouts" },
    async reach(page) {
      const table = `Cuándo;Campo;Unos;Otros\n${YEAR}-09-11 18:00;Camp Vell;Azul;Vallès`;
      await page.getByLabel("Drop a file").fill(table);
      await page.getByLabel("Unos", { exact: true }).selectOption("Home team");
      await page.getByLabel("Otros", { exact: true }).selectOption("Away team");
      await page.getByText("Azul – Vallès").waitFor();
    },
    button: "Confirm the columns",
    unsays: "What is in each column?",
    logs: [],
    stores: [
      async (scene) => Object.values(Object(await route("import")(scene)).layouts),
      [{ hasHeader: true }],
    ],
  },
  {
    sends: { applyImport: "POST import" },
    async reach(page) {
      await page.getByLabel("Drop a file").fill(`Matchday 3\n${YEAR}-08-29 15:00 UTC Norte - Süd`);
      await page.getByText("Matchday 3", { exact: true }).waitFor();
    },
    button: "Apply the import",
    says: "Imported.",
    logs: ["fixtures_imported"],
  },
];
