import type { PushNotice } from "@quiniela/api";

declare const self: ServiceWorkerGlobalScope;

/** A later one about the same page takes its place, and still alerts. */
export function showNotice({ title, body, path }: PushNotice): Promise<void> {
  const options = { body, tag: path, renotify: true, data: path, icon: "/icon-192.png" };
  return self.registration.showNotification(title, options);
}

/** In a window of its own, since one that is open may hold a form that is half filled in. */
export async function openNotice(notification: Notification): Promise<void> {
  notification.close();
  await self.clients.openWindow(notification.data as string);
}
