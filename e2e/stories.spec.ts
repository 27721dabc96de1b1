import { test as base, expect } from "@playwright/test";
import { builtStories, openStoryRunner } from "./src/story-runner";

const test = base.extend({
  runner: [async ({ browser }, provide) => provide(await openStoryRunner(browser)), { scope: "worker" }],
});

for (const { id, title, name, tags } of builtStories()) {
  if (tags.includes("planted-fault")) continue;
  test(`${title} › ${name}`, async ({ runner }) => {
    expect(await runner.run(id)).toEqual([]);
    if (tags.includes("same-in-any-language")) return;
    // Some Catalan words are Spanish too, but a story that has just played may still be in English.
    const language = tags.includes("play-fn") ? "es" : "en";
    expect(await runner.followsLanguage(language), "its words follow the toolbar's language").toBe(true);
  });
}

test.describe("the story runner", () => {
  const PLANTED = {
    "failing-play": /^playFunctionThrewException: .*Planted/s,
    "failing-render": /^storyThrewException: Planted/,
    "unnamed-button": /^light button-name/,
    "faint-in-the-dark": /^dark color-contrast/,
  };
  for (const [story, fault] of Object.entries(PLANTED)) {
    test(`catches a planted ${story}`, async ({ runner }) => {
      expect(await runner.run(`planted-faults--${story}`)).toContainEqual(expect.stringMatching(fault));
    });
  }

  test("catches a planted fixed-language", async ({ runner }) => {
    await runner.run("planted-faults--fixed-language");
    expect(await runner.followsLanguage("es", 500)).toBe(false);
  });
});
