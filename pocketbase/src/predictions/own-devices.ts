import { OWN_PICKS_TOPIC, type OwnPicksEvent } from "@quiniela/domain";

// Scanning every connection on each save is slow in a large pool, so each member's are listed in the store.

export function rememberDevice(event: SubscribeEvent): void {
  const { app, auth, client } = event;
  if (auth) {
    app.store().setFunc(keyOf(auth.id), (ids) => {
      const connected = connectedAmong(app, ids).map((device) => device.id());
      return [...new Set([...connected, client.id()])];
    });
  }
  event.next();
}

export function tellOwnDevices(app: App, memberId: string, save: OwnPicksEvent): void {
  for (const device of connectedAmong(app, app.store().get(keyOf(memberId)))) {
    // A password change signs a connection out without ending it.
    if (device.hasSubscription(OWN_PICKS_TOPIC) && device.get("auth")?.id === memberId) {
      device.send(new SubscriptionMessage({ name: OWN_PICKS_TOPIC, data: JSON.stringify(save) }));
    }
  }
}

function keyOf(memberId: string): string {
  return `quiniela.devices.${memberId}`;
}

function connectedAmong(app: App, ids: unknown): RealtimeClient[] {
  return ((ids ?? []) as string[]).flatMap((id) => {
    try {
      return [app.subscriptionsBroker().clientById(id)];
    } catch {
      return [];
    }
  });
}
