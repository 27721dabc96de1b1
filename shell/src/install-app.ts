/** Long enough for the first view to have loaded what it needs. */
const AFTER_MS = 3000;

/** Registers the worker that lets the app open with no connection. Browsers offer one only over HTTPS or on localhost. */
export function installApp(): void {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  // Only the first worker has missed them. Told to a later one, an old tab's files would displace the new build's.
  if (!serviceWorker.controller) {
    serviceWorker.addEventListener(
      "controllerchange",
      () => serviceWorker.controller?.postMessage(fetched()),
      {
        once: true,
      },
    );
  }
  serviceWorker.addEventListener("message", ({ data }) => data === "outdated" && location.reload());
  // Without it the app still works, only not offline.
  setTimeout(() => void serviceWorker.register("/service-worker.js").catch(() => undefined), AFTER_MS);
}
