import { createInstance } from "i18next";
import { expect, test } from "vitest";
import ca from "./locales/ca";
import en from "./locales/en";
import { recapText } from "./recap-text";
import { wordRecap } from "./word-recap";
import { wrapText } from "./wrap-text";

const players = (names) => names.split(" ").map((name) => ({ id: name, name }));
const jornada = {
  name: "Jornada 2",
  matches: [
    { id: "m1", teamA: "Nord", teamB: "Sud" },
    { id: "m2", status: "postponed" },
  ],
};
const call = { player: { name: "Eva" }, matchId: "m1", result: { teamA: 0, teamB: 3 } };
const NOTHING = { winners: [], winningScore: 0, climbs: [], loneCalls: [], top: [] };

async function worded(recap, lng = "en") {
  const t = await createInstance().init({
    lng,
    resources: { en: { translation: en }, ca: { translation: ca } },
  });
  const list = (items) => new Intl.ListFormat(lng === "en" ? "en-GB" : lng).format(items);
  return wordRecap({ ...NOTHING, ...recap }, jornada, "2026-27", { t, list });
}

test("the text counts whoever a long tie leaves out, and says that a match is pending", async () => {
  const recap = await worded({
    winners: players("Ana Pau"),
    winningScore: 12,
    climbs: [{ name: "Pau", from: 5, to: 1 }],
    loneCalls: [{ ...call, crowd: { picked: 7, right: 1 } }, call],
    top: [
      { rank: 1, score: 20, players: players("Pau") },
      { rank: 2, score: 16, players: players("Ana Eva Ida Pol Teo") },
    ],
  });
  expect(recapText(recap, "https://pool.example/r").split("\n")).toEqual([
    "⚽ Jornada 2 · 2026-27",
    "",
    "🏆 Joint winners: Ana and Pau · 12 points each",
    "📈 Biggest climb: Pau · Up 4 places, from 5 to 1",
    "🎯 Lone right call (1 of 2): Eva · Nord 0 – 3 Sud: the only right outcome in 7 predictions",
    "",
    "Top of the table",
    "#1 Pau · 20 pts",
    "#2 Ana, Eva, Ida and 2 more · 16 pts",
    "",
    "1 postponed match is still to be played.",
    "https://pool.example/r",
  ]);
});

test("a jornada in which nobody scored has no winner, and nobody leads on no points", async () => {
  const recap = await worded({ top: [{ rank: 1, score: 0, players: players("Ana Pau") }] }, "ca");
  expect(recapText(recap, "https://pool.example/r").split("\n")).toEqual([
    "⚽ Jornada 2 · 2026-27",
    "",
    "🤷 Sense guanyador: Ningú no ha sumat cap punt",
    "",
    "Queda 1 partit ajornat per jugar.",
    "https://pool.example/r",
  ]);
});

test("a later jornada in which nobody scored still tells who leads", async () => {
  const recap = await worded({ top: [{ rank: 1, score: 8, players: players("Ana") }] });
  expect(recap.top).toEqual([{ rank: 1, names: "Ana", points: "8 pts" }]);
});

test("a lone call says that it had the joker", async () => {
  const recap = await worded({ loneCalls: [{ ...call, isJoker: true, crowd: { picked: 7, right: 1 } }] });
  expect(recap.highlights[1].detail).toBe(
    "Nord 0 – 3 Sud: the only right outcome in 7 predictions, and with the joker",
  );
});

test("a picture's lines break between words, and inside only a word that is too long", () => {
  const fits = (line) => line.length <= 7;
  expect(wrapText("Ana, Pau i Eva", fits)).toEqual(["Ana,", "Pau i", "Eva"]);
  expect(wrapText("Maximiliana", fits)).toEqual(["Maximil", "iana"]);
  expect(wrapText("⚽🏆🏆🏆🏆", fits)).toEqual(["⚽🏆🏆🏆", "🏆"]);
});
