import { expect, test, vi } from "vitest";
import { installApp } from "./install-app";

/** Opens a page, and returns a function by which a new worker takes it over and gives what it was told. */
function openPage(controller) {
  const serviceWorker = Object.assign(new EventTarget(), { controller });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.stubGlobal("navigator", { serviceWorker });
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ name: "/main.0123abcd.js" }]);
  installApp();
  return () => {
    const told = [];
    serviceWorker.controller = { postMessage: (addresses) => told.push(...addresses) };
    serviceWorker.dispatchEvent(new Event("controllerchange"));
    return told;
  };
}

test("a first visit tells the first worker what it fetched, and no later one", () => {
  const takeOver = openPage(null);
  expect(takeOver()).toEqual(["/main.0123abcd.js"]);
  expect(takeOver()).toEqual([]);
});

test("a tab that outlives an update does not hand its old files to the new worker", () => {
  expect(openPage({})()).toEqual([]);
});
