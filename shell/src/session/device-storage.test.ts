import { expect, onTestFinished, test, vi } from "vitest";
import { deviceStorage } from "./device-storage";

test("a database that never answers remembers nothing, and holds nothing up", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.stubGlobal("indexedDB", { open: () => ({}) }).stubGlobal("__webpack_hash__", "build");
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const answered = vi.fn();
  void deviceStorage.get("key").then(answered);

  await vi.advanceTimersByTimeAsync(999);
  expect(answered).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(answered).toHaveBeenCalledWith(undefined);
});
