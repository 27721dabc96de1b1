import { expect, test, vi } from "vitest";
import { reachableLink } from "./reachable-link";

test.each([
  ["http://127.0.0.1:8090/join#abc", "http://192.168.1.20:8090/join#abc"],
  ["http://[::1]:8090/join#abc", "http://192.168.1.20:8090/join#abc"],
  ["https://localhost.example.com/join#abc", "https://localhost.example.com/join#abc"],
])("%s is shared as %s", (url, expected) => {
  vi.stubGlobal("location", { origin: "http://192.168.1.20:8090" });
  expect(reachableLink(url)).toBe(expected);
});
