import { expect, test } from "vitest";
import { pushServiceOf } from "./push-services";

const OWN = "https://push.example.com:8443";

test.each([
  "https://fcm.googleapis.com/fcm/send/a:b",
  "https://jmt17.google.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://web.push.apple.com/a",
  "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
  `${OWN}/a`,
])("%s is at a push service", (endpoint) =>
  expect(pushServiceOf(endpoint, OWN)).toBe(new URL(endpoint).origin),
);

test.each([
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.example.com/a",
  "https://fcm.googleapis.com@example.com/a",
  "https://example.com\\.push.apple.com/a",
  "https://example.com#.push.apple.com/a",
  "https://example.com:1.push.apple.com/a",
  "https://example.com/web.push.apple.com/a",
  "https://webpush.apple.com/a",
  "https://storage.googleapis.com/a",
  "https://web.push.apple.com/a\n",
  `https://web.push.apple.com/${"a".repeat(2001)}`,
  "https://push.example.com/a",
  "",
])("%j is not", (endpoint) => {
  expect([pushServiceOf(endpoint, OWN), pushServiceOf(endpoint)]).toEqual([undefined, undefined]);
});
