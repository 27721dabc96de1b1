import { askQuestion, type Rig, sendChoices } from "@quiniela/test-rig";
import { FUTURE, type Regulars } from "./moves";

/** One that is decided, one that has only some of its right choices, and an open one with typed answers. */
export async function askQuestions({ admin }: Rig, { ana, nuria }: Regulars): Promise<void> {
  const champion = await askQuestion(admin, { date: FUTURE });
  const finalists = await askQuestion(admin, { text: "Who will play the final?", count: 2, date: FUTURE });
  const scorer = await askQuestion(admin, { text: "Who will score most?", options: [], date: FUTURE });
  await sendChoices(ana, champion, "answer", ["Reus"]);
  await sendChoices(nuria, champion, "answer", ["Olot"]);
  await sendChoices(nuria, finalists, "answer", ["Olot", "Lleida"]);
  await sendChoices(ana, scorer, "answer", ["Gómez"]);
  await sendChoices(admin, champion, "result", ["Reus"]);
  await sendChoices(admin, finalists, "result", ["Olot"]);
}
