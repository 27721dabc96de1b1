import { DELIVERY_PATH, type DeliveryReply, type DeliveryTest, type Way } from "@quiniela/api";
import type { Host } from "@quiniela/remote-contract";

export function fetchDelivery(host: Host): Promise<DeliveryReply> {
  return host.server.call(DELIVERY_PATH);
}

export function testDelivery(host: Host, way: Way): Promise<DeliveryTest> {
  return host.server.call(`${DELIVERY_PATH}/test`, { method: "POST", body: { way } });
}
