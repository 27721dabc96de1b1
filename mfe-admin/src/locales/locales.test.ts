import { REFUSAL_CODES } from "@quiniela/domain";
import { expect, test } from "vitest";
import ca from "./ca";
import en from "./en";
import es from "./es";

const MET_ELSEWHERE = ["email_required", "invalid_language", "setup_link_invalid", "viewer_cannot_predict"];

test("every refusal that an admin can meet has a text", () => {
  expect(REFUSAL_CODES.filter((code) => !(`error.${code}` in en) && !MET_ELSEWHERE.includes(code))).toEqual(
    [],
  );
});

test.each([
  ["ca", ca],
  ["es", es],
])("each text in %s has the placeholders of the English one", (_language, texts) => {
  const placeholders = (messages) =>
    Object.entries(messages).map(([key, text]) => [key, new Set(text.match(/{{\w+}}/g))]);
  expect(Object.fromEntries(placeholders(texts))).toEqual(Object.fromEntries(placeholders(en)));
});
