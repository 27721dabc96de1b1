// Keeps the app's code on the device, as it is used, and shows pushes. It keeps none of the pool's data.
import type { PushNotice } from "@quiniela/api";
import { isHashed, keepHashed, serveHashed } from "./hashed-files";
import { PAGE } from "./kept-pointers";
import { openNotice, showNotice } from "./notifications";
import { keepPointer, servePage, servePointer } from "./pointers";

declare const self: ServiceWorkerGlobalScope;

const isManifest = ({ pathname }: URL): boolean => pathname.endsWith("/mf-manifest.json");

/** Whether an address could be one of the portal's views, and is not the API, the dashboard or the embed. */
const mayBeView = ({ pathname }: URL): boolean => !/^\/(api|_|embed)(\/|$)/.test(pathname);

/** Only the server can tell a file from a view that is named like one, such as `/xat/ana.puig`. */
const mayBeFile = ({ pathname }: URL): boolean => /\.\w+$/.test(pathname);

async function serveFileOrPage(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await caches.match(PAGE)) ?? Response.error());
}

self.addEventListener("install", () => void self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (mayBeView(url)) event.respondWith(mayBeFile(url) ? serveFileOrPage(request) : servePage(event));
  } else if (isManifest(url)) event.respondWith(servePointer(event, url.href));
  else if (isHashed(url)) event.respondWith(serveHashed(event));
});

// A first visit loads before this worker exists, so the page sends the addresses of what it fetched.
self.addEventListener("message", (event) => {
  const urls = (event.data as string[]).map((address) => new URL(address));
  const pointers = [PAGE, ...urls.filter(isManifest).map(({ href }) => href)];
  event.waitUntil(
    Promise.allSettled([...pointers.map(keepPointer), ...urls.filter(isHashed).map(keepHashed)]),
  );
});

self.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json() as PushNotice)));

self.addEventListener("notificationclick", (event) => event.waitUntil(openNotice(event.notification)));
