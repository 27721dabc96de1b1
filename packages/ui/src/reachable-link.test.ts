import { expect, test, vi } from "vitest";
import { hasLoopback, reachableLink } from "./reachable-link";

test.each([
  ["http://127.0.0.1:8090/join#abc", "http://192.168.1.20:8090/join#abc"],
  ["http://[::1]:8090/join#abc", "http://192.168.1.20:8090/join#abc"],
  ["https://localhost.example.com/join#abc", "https://localhost.example.com/join#abc"],
])("%s is shared as %s", (url, expected) => {
  vi.stubGlobal("location", { origin: "http://192.168.1.20:8090" });
  expect(reachableLink(url)).toBe(expected);
});

test("a local address is noticed anywhere in a text", () => {
  expect(hasLoopback('<script src="http://localhost:8090/widget.js">')).toBe(true);
  expect(hasLoopback("Predict at https://localhost.example.com/jornadas")).toBe(false);
});
