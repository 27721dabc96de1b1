import { OWN_PICKS_TOPIC, type OwnPicksEvent } from "@quiniela/api";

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
    // A connection may since have signed out, or in as someone else.
    if (device.hasSubscription(OWN_PICKS_TOPIC) && device.get("auth")?.id === memberId) {
      device.send(new SubscriptionMessage({ name: OWN_PICKS_TOPIC, data: JSON.stringify(save) }));
    }
  }
}

/** A new password leaves a member's connections open and deaf. Ending them makes each device find that out. */
export function dropSignedOutDevices(event: CommitEvent): void {
  event.next();
  const { app, record } = event;
  for (const device of connectedAmong(app.store().get(keyOf(record.id)))) {
    const auth = device.get("auth");
    if (!auth || (auth.id === record.id && auth.tokenKey() !== record.tokenKey())) device.discard();
  }
}

function keyOf(memberId: string): string {
  return `quiniela.devices.${memberId}`;
}

function connectedAmong(devices: unknown): RealtimeClient[] {
  return ((devices ?? []) as RealtimeClient[]).filter((device) => !device.isDiscarded());
}
