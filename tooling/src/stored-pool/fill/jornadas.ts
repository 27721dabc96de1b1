import { memberId, type Rig, toScoreChanges } from "@quiniela/test-rig";
import { FUTURE, patch, post, type Regulars } from "./moves";

/** One that is being played, and one that was reopened. */
export async function playByJornada(rig: Rig, { ana, nuria }: Regulars): Promise<void> {
  const playing = await rig.createJornada({
    name: "Being played",
    type: "Cup",
    date: FUTURE,
    matches: [
      { teamA: "Süd", teamB: "Azul" },
      { teamA: "Norte", teamB: "Vallès" },
      { teamA: "Este", teamB: "Oeste", status: "postponed" },
      { teamA: "Alta", teamB: "Baixa", status: "void" },
    ],
  });
  await rig.predict(ana, playing, ["3-1", "0-1", "2-2", "1-0"]);
  await rig.close(playing);
  const scores = toScoreChanges(playing, ["2-0", "1-1"]);
  await post(rig.admin, `jornadas/${playing.id}/missing`, { playerId: memberId(nuria), scores });
  await rig.enterResults(playing, ["2-0"]);
  await rig.enterLive(playing, [undefined, "1-1"]);

  const reopened = await rig.createJornada({ name: "Reopened", type: "League", date: FUTURE });
  await rig.predict(ana, reopened, ["4-4"]);
  const { revision } = await rig.close(reopened);
  await rig.admin.collection("jornadas").update(reopened.id, { isClosed: false, revision });
}

/** A partly locked jornada, with a spent joker and a hidden one, a swap, and corrections of a result and a pick. */
export async function playByMatch(rig: Rig, { ana, nuria }: Regulars): Promise<void> {
  await rig.play({ lock: "match", hasJokers: true });
  const jornada = await rig.createJornada({
    name: "By match",
    type: "League",
    date: FUTURE,
    matches: [
      { teamA: "Azul", teamB: "Norte" },
      { teamA: "Oeste", teamB: "Süd", kickoff: FUTURE },
      { teamA: "Baixa", teamB: "Este" },
    ],
  });
  await rig.predict(nuria, jornada, ["2-0"], 0);
  await rig.predict(ana, jornada, ["0-1", "1-1"], 1);
  const scores = toScoreChanges(jornada, [undefined, undefined, "3-2"]);
  const at = Date.now();
  const choices = Object.fromEntries(Object.keys(scores).map((id) => [id, { at, after: 0 }]));
  await patch(ana, `jornadas/${jornada.id}/predictions`, {
    scores,
    timing: { device: "phone", sequence: 1, sentAt: at, choices },
  });

  const missing = `jornadas/${jornada.id}/missing`;
  const entered = (score: "1-0" | "0-1") => ({
    playerId: memberId(nuria),
    scores: toScoreChanges(jornada, [undefined, score]),
  });
  await post(rig.admin, missing, entered("1-0"));
  await patch(rig.admin, missing, entered("0-1"));

  await rig.enterResults(jornada, ["0-1"]);
  const { matches, revision } = await rig.enterResults(jornada, ["2-0"]);
  await rig.admin.collection("jornadas").update(jornada.id, {
    matches: matches.map((match, index) =>
      index === 0 ? { ...match, teamA: match.teamB, teamB: match.teamA } : match,
    ),
    turnRound: [matches[0]?.id],
    revision,
  });
}

/** A played jornada, which is kept for an undo. */
export async function deleteJornada(rig: Rig, { ana }: Regulars): Promise<void> {
  const jornada = await rig.createJornada({ name: "Deleted", type: "League", date: FUTURE, matches: 2 });
  await rig.predict(ana, jornada, ["1-0", "2-2"], 0);
  await rig.enterResults(jornada, ["1-0", "0-3"]);
  await rig.admin.collection("jornadas").delete(jornada.id);
}
