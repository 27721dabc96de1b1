import { DELIVERY_SECONDS, type Deliveries } from "@quiniela/api/internal";

/** Has the command do one of its `Deliveries`, and waits for it. Never call it inside a transaction. */
export function askCourier<Name extends keyof Deliveries>(
  name: Name,
  order: Deliveries[Name]["order"],
): Deliveries[Name]["reply"] {
  const reply = $http.send({
    url: `${$os.getenv("QUINIELA_COURIER_URL")}/${name}`,
    method: "POST",
    body: JSON.stringify(order),
    timeout: 2 * DELIVERY_SECONDS,
  });
  return JSON.parse(toString(reply.body)) as Deliveries[Name]["reply"];
}
