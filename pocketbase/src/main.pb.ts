import { STOCK_BODY_LIMIT } from "@quiniela/api/internal";
import { type Handlers, ROUTE_TERMS } from "./platform/handlers";
import type * as Server from "./server";

// PocketBase reads a limit of 0 as none at all.
const NO_BODY = 1;

const bundle = (name: string) => $filepath.join(__hooks, `${name}.js`);
const server = __non_webpack_require__(bundle("server")) as typeof Server;
const hookBinders = globalThis as unknown as Record<
  keyof HookEvents,
  (source: string, ...tags: string[]) => void
>;

// PocketBase runs handlers in a pool of other runtimes, so each is source text that loads the bundle there.
// `require` looks at the disk on every call, so a runtime keeps what it gave.
const load = (name: string) => `(globalThis.${name}Bundle ??= require(${JSON.stringify(bundle(name))}))`;
const loaded = load("server");

// PocketBase's record routes replace a limit that has the stock id with one of 32 MB. Ours replace this one.
const limitBody = (bytes: number) => Object.assign($apis.bodyLimit(bytes), { id: "quinielaBodyLimit" });
routerUse(limitBody(STOCK_BODY_LIMIT));

const handlersIn = (name: string) =>
  (__non_webpack_require__(bundle(name)) as { handlers: Handlers }).handlers;
$app.store().set(ROUTE_TERMS, JSON.stringify([...handlersIn("rush").routes, ...handlersIn("server").routes]));

for (const name of ["door", "rush", "server"]) {
  const { routes, hooks } = handlersIn(name);
  const handlers = `${load(name)}.handlers`;

  routes.forEach(({ method, path, bodyLimit = NO_BODY, isGzipped }, index) => {
    const middlewares = [limitBody(bodyLimit), $apis.skipSuccessActivityLog()];
    if (isGzipped) middlewares.push($apis.gzip());
    routerAdd(method, path, `(event) => ${handlers}.runRoute(${index}, event)`, ...middlewares);
  });

  hooks.forEach(({ on, collections }, index) => {
    hookBinders[on](`(event) => ${handlers}.runHook(${index}, event)`, ...collections);
  });
}

cronAdd("closeDueJornadas", "* * * * *", `() => ${loaded}.closeDueJornadas($app)`);
cronAdd("closeDueQuestions", "* * * * *", `() => ${loaded}.closeDueQuestions($app)`);
cronAdd("syncFeed", "* * * * *", `() => ${loaded}.syncFeedIfDue($app)`);
cronAdd("forgetLapsedDeletions", "30 * * * *", `() => ${loaded}.forgetLapsedDeletions($app)`);
cronAdd("sendReminders", "*/5 * * * *", `() => ${loaded}.sendReminders($app)`);
cronAdd("sendResults", "*/5 * * * *", `() => ${loaded}.sendResults($app)`);
cronAdd("retryProvider", "* * * * *", `() => ${loaded}.retryProvider($app)`);
onBackupCreate(`(event) => ${loaded}.reportFailedBackup(event)`);

for (const use of Object.keys(server.COMMANDS)) {
  $app.rootCmd.addCommand(
    new Command({
      use,
      run: (command, [argument = ""]) => command.outOrStdout().write(server.runCommand($app, use, argument)),
    }),
  );
}

$app.onServe().bindFunc(server.start);
