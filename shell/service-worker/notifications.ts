import type { PushNotice } from "@quiniela/api";

declare const self: ServiceWorkerGlobalScope;

/** A later one about the same page takes its place, so a push that arrives twice is seen once. */
export function showNotice({ title, body, path }: PushNotice): Promise<void> {
  return self.registration.showNotification(title, { body, tag: path, data: path, icon: "/icon-192.png" });
}

/** In a window of its own, since one that is open may hold a form that is half filled in. */
export async function openNotice(notification: Notification): Promise<void> {
  notification.close();
  await self.clients.openWindow(notification.data as string);
}
