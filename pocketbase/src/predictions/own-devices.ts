import { OWN_PICKS_TOPIC, type OwnPicksEvent } from "@quiniela/domain";

// Scanning every connection on each save is slow in a large pool, so each member's are listed in the store.

export function rememberDevice(event: SubscribeEvent): void {
  const { app, auth, client } = event;
  if (auth) {
    app
      .store()
      .setFunc(keyOf(auth.id), (devices) => [
        ...connectedAmong(devices).filter((device) => device.id() !== client.id()),
        client,
      ]);
  }
  event.next();
}

export function tellOwnDevices(app: App, memberId: string, save: OwnPicksEvent): void {
  for (const device of connectedAmong(app.store().get(keyOf(memberId)))) {
    // A password change signs a connection out without ending it.
    if (device.hasSubscription(OWN_PICKS_TOPIC) && device.get("auth")?.id === memberId) {
      device.send(new SubscriptionMessage({ name: OWN_PICKS_TOPIC, data: JSON.stringify(save) }));
    }
  }
}

function keyOf(memberId: string): string {
  return `quiniela.devices.${memberId}`;
}

function connectedAmong(devices: unknown): RealtimeClient[] {
  return ((devices ?? []) as RealtimeClient[]).filter((device) => !device.isDiscarded());
}
