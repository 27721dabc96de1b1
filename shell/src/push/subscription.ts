import { PUSH_PATH, type PushChoices } from "@quiniela/api";
import type { Host } from "@quiniela/remote-contract";

const KEPT = "quiniela.push";

type Member = Pick<Host, "server" | "session">;

/** `install` is Safari on an iPhone or iPad, which has push only in an app on the home screen. */
export function pushSupport(): "ready" | "blocked" | "install" | "none" {
  if (!("serviceWorker" in navigator)) return "none";
  if ("PushManager" in window) return Notification.permission === "denied" ? "blocked" : "ready";
  return "standalone" in navigator && !navigator.standalone ? "install" : "none";
}

/** What the member has chosen on this device, while the browser allows it. */
export function chosenPush({ session }: Member): PushChoices | undefined {
  const kept = JSON.parse(localStorage.getItem(KEPT) ?? "{}") as Partial<Record<string, PushChoices>>;
  return pushSupport() === "ready" && Notification.permission === "granted"
    ? kept[session.get().id]
    : undefined;
}

/** Call it straight from a tap, or Safari does not ask. Without the browser's permission, nothing changes. */
export async function choosePush(member: Member, change: Partial<PushChoices>): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  await inTurn(async () => {
    const choices = { wantsMissing: false, wantsResults: false, ...chosenPush(member), ...change };
    if (!choices.wantsMissing && !choices.wantsResults) return endPush();
    await subscribe(member, choices);
    localStorage.setItem(KEPT, JSON.stringify({ [member.session.get().id]: choices }));
  });
}

/** Browsers replace a subscription unasked, and the server loses one to a new password or a restore. It never rejects. */
export function renewPush(member: Member): Promise<void> {
  return inTurn(async () => {
    const choices = chosenPush(member);
    if (choices) await subscribe(member, choices).catch(() => undefined);
  });
}

/** Either half is enough: the server forgets the device, or else the push service tells it that the device is gone. */
export async function endPush(): Promise<void> {
  const registration =
    pushSupport() === "ready" ? await navigator.serviceWorker.getRegistration() : undefined;
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) {
    const body = JSON.stringify({ endpoint: subscription.endpoint });
    const headers = { "Content-Type": "application/json" };
    await Promise.any([
      fetch(`${PUSH_PATH}/stop`, { method: "POST", headers, body, keepalive: true }),
      subscription.unsubscribe(),
    ]);
  }
  localStorage.removeItem(KEPT);
}

async function subscribe({ server }: Member, choices: PushChoices): Promise<void> {
  const { publicKey } = await server.call<{ publicKey: string }>(PUSH_PATH);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    // It has one for another key, as after a restore from before the pool had any.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  await server.call(PUSH_PATH, { method: "POST", body: { ...subscription.toJSON(), ...choices } });
}

let last = Promise.resolve();

/** Each change sends both choices, so it must start from what the one before has left. */
function inTurn(work: () => Promise<void>): Promise<void> {
  last = last.then(work, work);
  return last;
}
