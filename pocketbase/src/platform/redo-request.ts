const SERVER = "quiniela.server";
const REDONE = "X-Quiniela-Redone";

export function keepServer(app: App, server: HttpServer): void {
  app.store().set(SERVER, server);
}

export function isRedone({ request }: RequestEvent): boolean {
  return request.header.get(REDONE) !== "";
}

/** Answers a request that has no body by running it again from the start. */
export function redoRequest({ app, request, response }: RequestEvent): void {
  request.header.set(REDONE, "1");
  (app.store().get(SERVER) as HttpServer).handler.serveHTTP(response, request);
}
