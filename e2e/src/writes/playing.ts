import type { Page } from "@playwright/test";
import type { Jornada } from "@quiniela/domain";
import { manage, openMenu } from "../admin-controls";
import { buttonIn } from "../form-controls";
import { YEAR } from "./starting";
import { route, type Scene, type Step, steps, type Write } from "./write";

const derby = ({ nuria }: Scene) => nuria.collection<Jornada>("jornadas").getFirstListItem('name = "Derby"');
const derbysMatch = async (scene: Scene) => (await derby(scene)).matches[0];
const goals = (reus: string, olot: string) => ({ "Goals for Reus": reus, "Goals for Olot": olot });

function inDerby(action: Parameters<typeof manage>[2], ...rest: Step[]) {
  return (page: Page) => manage(page, "Derby", action).then(() => steps(...rest)(page));
}

function inQuestion(action: string, ...rest: Step[]) {
  return async (page: Page) => {
    await buttonIn(page.getByRole("group", { name: /^Who/ }), action).click();
    await steps(...rest)(page);
  };
}

/** The life of a jornada, and of a bonus question. */
export const PLAYING: readonly Write[] = [
  {
    sends: { createJornada: "POST jornadas/records" },
    at: "/admin/jornadas",
    reach: steps("Create matchday", { Name: "Derby", "Home team": "Olot", "Away team": "Vic" }),
    button: "Create",
    says: "Matchday created.",
    logs: ["jornada_created"],
  },
  {
    sends: { editJornada: "PATCH jornadas/records/*" },
    reach: inDerby("Edit", { "Away team": "Reus" }),
    button: "Save changes",
    says: "Matchday saved.",
    logs: ["jornada_edited"],
  },
  {
    sends: { editJornada: "PATCH jornadas/records/*" },
    given: async (scene) => scene.rig.predict(scene.nuria, await derby(scene), ["1-2"]),
    reach: inDerby("Edit", "Swap the sides of match 1", "Save changes"),
    button: "Turn them round",
    says: "Matchday saved.",
    logs: ["jornada_edited"],
    stores: [derbysMatch, { teamA: "Reus", teamB: "Olot" }],
  },
  {
    sends: { enterPicks: "POST jornadas/*/missing" },
    reach: inDerby("Who is missing", "Enter: Ana Puig", goals("1", "0")),
    button: "Save predictions",
    says: "Ana Puig: 1 prediction saved.",
    logs: ["picks_entered"],
  },
  {
    sends: { correctPicks: "PATCH jornadas/*/missing" },
    reach: steps("Correct: Ana Puig", goals("0", "1")),
    button: "Save predictions",
    says: "Ana Puig: 1 prediction saved.",
    logs: ["picks_corrected"],
  },
  {
    sends: { correctPicks: "PATCH jornadas/*/missing" },
    reach: steps("Correct: Ana Puig", "Remove them all"),
    button: "Remove them all",
    says: "Ana Puig: 1 prediction removed.",
    logs: ["picks_removed"],
  },
  {
    sends: { closeJornada: "PATCH jornadas/records/*" },
    at: "/admin/jornadas",
    reach: inDerby("Close"),
    button: "Close matchday",
    says: "Matchday closed.",
    logs: ["jornada_closed"],
  },
  {
    sends: { reopenJornada: "PATCH jornadas/records/*" },
    reach: inDerby("Reopen"),
    button: "Reopen matchday",
    says: "Matchday reopened.",
    logs: ["jornada_reopened"],
  },
  {
    sends: { saveScoresOver: "PATCH jornadas/*/live" },
    reach: inDerby("Live", "Kick off"),
    button: "Save and close it",
    says: "Clear the score",
    logs: [],
    stores: [derbysMatch, { live: { teamA: 0, teamB: 0 } }],
  },
  {
    sends: { saveScoresOver: "PATCH jornadas/*/live" },
    button: "Goal for Reus",
    isRepeatable: true,
    says: "1 – 0",
    logs: [],
    stores: [derbysMatch, { live: { teamA: 1, teamB: 0 } }],
  },
  {
    sends: { saveScoresOver: "PATCH jornadas/*/results" },
    button: "Full time",
    says: "Undo full time",
    logs: ["results_changed"],
  },
  {
    sends: { saveScoresOver: "PATCH jornadas/*/results", thenItsLiveScore: "PATCH jornadas/*/live" },
    button: "Undo full time",
    says: "Clear the score",
    logs: ["results_changed"],
    stores: [derbysMatch, { live: { teamA: 1, teamB: 0 } }],
  },
  {
    sends: { saveScoresOver: "PATCH jornadas/*/live" },
    button: "Clear the score",
    says: "Not started",
    logs: [],
    stores: [async (scene) => [(await derbysMatch(scene))?.live], [undefined]],
  },
  {
    sends: { reopenMatch: "PATCH jornadas/records/*" },
    at: "/admin/jornadas",
    reach: inDerby("Reopen a match"),
    button: "Reopen match",
    says: "Reus – Olot is open again.",
    logs: ["match_reopened"],
  },
  {
    sends: { saveResults: "PATCH jornadas/*/results" },
    reach: inDerby("Results", goals("2", "1"), "Save results"),
    button: "Save and close it",
    says: "1 result saved.",
    logs: ["results_changed"],
  },
  {
    sends: { saveResults: "PATCH jornadas/*/results" },
    async reach(page) {
      await inDerby("Results", goals("0", "3"), "Save results")(page);
      await page.getByText("1 player loses points.").waitFor();
    },
    button: "Save results",
    says: "1 result saved.",
    logs: ["results_changed"],
  },
  {
    sends: { dismissPointMoves: "DELETE point-moves/*" },
    async given(scene) {
      await scene.rig.enterResults(await derby(scene), ["2-1"]);
    },
    reach: (page) =>
      page.getByRole("region", { name: "Your points have changed" }).getByText("+").first().waitFor(),
    button: "Got it",
    unsays: "Your points have changed",
    logs: [],
    stores: [route("point-moves"), { moves: [] }],
  },
  {
    sends: { deleteJornada: "DELETE jornadas/records/*" },
    reach: (page) => openMenu(page, "Derby").then(() => steps("Delete")(page)),
    button: "Delete matchday",
    says: "Derby has been deleted.",
    logs: ["jornada_deleted"],
  },
  {
    sends: { undoDeletion: "POST deletions/*/undo" },
    button: "Restore: Derby",
    says: "Derby is back",
    logs: ["jornada_restored"],
  },
  {
    sends: { importPicks: "POST picks-import" },
    async given({ rig }) {
      const matches = [{ teamA: "Lleida", teamB: "Valls" }];
      await rig.enterResults(await rig.createJornada({ type: "Liga", matches }), ["2-1"]);
    },
    at: "/admin/data",
    reach: steps({ "paste predictions": "Match;Ana Puig;Laia\nLleida - Valls;2-1;0-0" }),
    button: "Import 2 predictions",
    says: "Predictions imported.",
    logs: ["picks_imported"],
  },
  {
    sends: { createQuestion: "POST questions/records" },
    at: "/admin/questions",
    reach: steps("Top scorer", { Deadline: `${YEAR}-08-01T12:00` }),
    button: "Save the question",
    says: "Players can now answer it.",
    logs: ["question_created"],
  },
  {
    sends: { editQuestion: "PATCH questions/records/*" },
    reach: inQuestion("Edit", { "Points if right": "17" }),
    button: "Save the question",
    says: "17 pts",
    unsays: "Edit the question",
    logs: ["question_edited"],
  },
  {
    sends: { closeQuestion: "PATCH questions/records/*" },
    reach: inQuestion("More actions", "Close now"),
    button: "Close now",
    says: "Awaiting its result",
    unsays: "It cannot be reopened.",
    logs: ["question_closed"],
  },
  {
    sends: { saveQuestionResult: "PATCH questions/*/result" },
    reach: inQuestion("Result", { "Type a right answer": "Pina" }),
    button: "Save the result",
    says: "The standings are up to date.",
    logs: ["question_result_changed"],
  },
  {
    sends: { deleteQuestion: "DELETE questions/records/*" },
    reach: inQuestion("More actions", "Delete"),
    button: "Delete",
    unsays: "Who will be the top scorer?",
    logs: ["question_deleted"],
  },
];
