import { expect, test } from "vitest";
import { tableAt, tablePath } from "./table-address";

const result = { teamA: 1, teamB: 0 };
const jornadas = [
  { id: "a", date: "2026-09-10T12:00:00.000Z", matches: [{ result }] },
  { id: "b", date: "2026-10-10T12:00:00.000Z", matches: [{ result }] },
  { id: "c", date: "2026-10-20T12:00:00.000Z", matches: [{}] },
];
const GROUPS = [
  "Recursos Humans",
  "recursos-humans",
  "..",
  "dept.IT",
  "a/b",
  "a_2fb",
  "100%",
  "¿qué? #1",
  "grupos",
  "🏆",
];
const at = (path) => tableAt(`/clasificacion/${path}`, jornadas, GROUPS);

test("an address that names no jornada is of the latest played, or of its whole month", () => {
  expect(at("jornada").query).toEqual({ from: "b", to: "b" });
  expect(at("periodo/grupos").query).toEqual({ from: "b", to: "c", by: "group" });
  expect(at("grupos")).toEqual({ query: { by: "group" }, isFound: true });
});

test.each(GROUPS)(
  "the group %s has an address that a browser leaves as it is, and that is no file's",
  (group) => {
    for (const [tab, query] of [
      ["grupos", { group }],
      ["jornada", { group, from: "a", to: "a" }],
      ["periodo", { group, from: "a", to: "c" }],
    ]) {
      const { pathname } = new URL(tablePath(tab, query), "https://pool.example.com");
      expect(tableAt(pathname, jornadas, GROUPS)).toEqual({ query, isFound: true });
      expect(decodeURIComponent(pathname)).toMatch(/^[^.%]*\/grupo\/[^./%]+$/);
    }
  },
);

test("what an address names wrongly is said, and the nearest table shown", () => {
  expect(at("jornada/gone/grupo/Recursos-Humans")).toEqual({
    query: { from: "b", to: "b", group: "Recursos Humans" },
    isFound: false,
  });
  expect(at("grupo/%zz")).toEqual({ query: { by: "group" }, isFound: false });
});
