import { expect, test } from "vitest";
import { createJournal } from "./journal";

test("an event that overtakes a reply outlasts it, and only that reply", async () => {
  const journal = createJournal();
  let value = "first";
  const store = (next) => {
    value = next;
  };
  const slow = journal.fetch(async () => "stale", store);
  journal.apply(() => store("event"));
  await slow;
  expect(value).toBe("event");
  await journal.fetch(async () => "fresh", store);
  expect(value).toBe("fresh");
});
