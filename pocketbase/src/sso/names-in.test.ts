import { parseName } from "@quiniela/domain";
import { expect, test } from "vitest";
import { namesIn } from "./names-in";

test.each([
  [{ given_name: "Maria José", family_name: "de la Torre", name: "MJ" }, "Maria José", "de la Torre"],
  [{ given_name: "\u200b", name: " Ana  Puig\nVila" }, "Ana", "Puig Vila"],
  [{ name: 7, preferred_username: "ana.puig@example.com" }, "ana.puig", ""],
  [{ email: "pau@example.com" }, "pau", ""],
  [{ given_name: "a".repeat(200) }, "a".repeat(80), ""],
  [{}, "?", ""],
])("%j gives a name that the pool takes", (claims, firstName, lastName) => {
  expect(namesIn(claims)).toEqual({ firstName, lastName });
  expect(parseName(firstName, "firstName")).toBe(firstName);
});
