import PocketBase from "pocketbase";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { patientCall } from "./patient-call";
import { send } from "./send";

let answers;
let asked;
let call;

beforeEach(() => {
  [answers, asked] = [[], []];
  vi.spyOn(Math, "random").mockReturnValue(0);
  vi.useFakeTimers({ now: 0 }).stubGlobal("fetch", async (url) => {
    asked.push(`${new URL(url).pathname} at ${Date.now()}`);
    const [status, seconds] = answers.shift() ?? [200];
    return Response.json({}, { status, headers: seconds ? { "Retry-After": seconds } : {} });
  });
  const pb = new PocketBase("http://127.0.0.1");
  call = patientCall((path, options) => send(pb, path, options));
});

afterEach(() => vi.useRealTimers().unstubAllGlobals().restoreAllMocks());

test.each([503, 429])("after a %i every read waits as asked, and no write does", async (status) => {
  answers.push([status, "4"]);
  const first = call("/roster");
  await vi.advanceTimersByTimeAsync(1000);
  const all = Promise.all([first, call("/sheet"), call("/results", { method: "PATCH" })]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(await all).toEqual([{}, {}, {}]);
  expect(asked).toEqual(["/roster at 0", "/results at 1000", "/roster at 4000", "/sheet at 4000"]);
});

test("a long wait fails at once, and is still kept to", async () => {
  answers.push([503, "60"]);
  await expect(call("/roster")).rejects.toMatchObject({ code: "server_fault" });
  await vi.advanceTimersByTimeAsync(30_000);
  await expect(call("/api/quiniela/sync", { method: "POST" })).rejects.toMatchObject({
    code: "server_fault",
  });
  await vi.advanceTimersByTimeAsync(30_000);
  await call("/roster");
  expect(asked).toEqual(["/roster at 0", "/roster at 60000"]);
});

test.each([[[503]], [[500, "1"]]])("%j may have been run, and is not repeated", async (answer) => {
  answers.push(answer);
  await expect(call("/adjustments", { method: "POST" })).rejects.toMatchObject({ code: "server_fault" });
  expect(asked).toHaveLength(1);
});
