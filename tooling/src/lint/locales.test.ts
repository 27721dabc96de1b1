import { REFUSAL_CODES } from "@quiniela/domain";
import { expect, test } from "vitest";

const files = import.meta.glob("../../../{shell,mfe-*,packages/ui}/src/**/locales/{ca,es,en}.ts", {
  eager: true,
  import: "default",
});
const folders = Object.keys(files)
  .filter((file) => file.endsWith("/en.ts"))
  .map((file) => file.slice(0, -"en.ts".length));

const placeholders = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, new Set(text.match(/{{(?!count})\w+}}/g))]),
  );

test.each(folders)("%s has the same keys and values to fill in every language", (folder) => {
  const english = placeholders(files[`${folder}en.ts`]);
  expect(placeholders(files[`${folder}ca.ts`])).toEqual(english);
  expect(placeholders(files[`${folder}es.ts`])).toEqual(english);
});

test.each(folders.filter((folder) => folder.endsWith("/src/locales/")))(
  "%s gathers no text over another folder's",
  (gathering) => {
    const gathered = files[`${gathering}en.ts`];
    const own = folders.filter((folder) => folder.startsWith(gathering.replace(/locales\/$/, "")));
    const overwritten = own
      .map((folder) => Object.entries(files[`${folder}en.ts`]))
      .filter((texts) => texts.every(([key]) => key in gathered))
      .flatMap((texts) => texts.filter(([key, text]) => gathered[key] !== text));
    expect(overwritten).toEqual([]);
  },
);

test("every refusal has a text", () => {
  const keys = new Set(Object.values(files).flatMap(Object.keys));
  expect(REFUSAL_CODES.filter((code) => !keys.has(`error.${code}`))).toEqual([]);
});
