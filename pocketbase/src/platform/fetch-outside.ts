import { COURIER_HEADER, type Errand, type ErrandReport, OUTSIDE_LIMITS } from "@quiniela/api/internal";

/** Gets an address of another service, within `OUTSIDE_LIMITS` and following no redirect. It never throws. */
export function fetchOutside(
  url: string,
  headers: Errand["headers"] = {},
): ErrandReport & { readonly text: string } {
  try {
    const reply = $http.send({
      url: $os.getenv("QUINIELA_COURIER_URL"),
      method: "POST",
      body: JSON.stringify({ url, headers } satisfies Errand),
      timeout: 2 * OUTSIDE_LIMITS.seconds,
    });
    const report = JSON.parse(reply.headers[COURIER_HEADER]?.[0] ?? "") as ErrandReport;
    return { ...report, text: toString(reply.body) };
  } catch {
    return { failure: "unreachable", text: "" };
  }
}
