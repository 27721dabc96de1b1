import type * as Server from "./server";

// PocketBase reads a limit of 0 as none at all.
const NO_BODY = 1;

const bundle = $filepath.join(__hooks, "server.js");
const server = __non_webpack_require__(bundle) as typeof Server;
const hookBinders = globalThis as unknown as Record<
  keyof HookEvents,
  (source: string, ...tags: string[]) => void
>;

// PocketBase runs handlers in a pool of other runtimes, so each is source text that loads the bundle there.
const loaded = `require(${JSON.stringify(bundle)})`;

server.ROUTES.forEach(({ method, path, bodyLimit = NO_BODY, isGzipped }, index) => {
  const middlewares = [$apis.bodyLimit(bodyLimit), $apis.skipSuccessActivityLog()];
  if (isGzipped) middlewares.push($apis.gzip());
  routerAdd(method, path, `(event) => ${loaded}.runRoute(${index}, event)`, ...middlewares);
});

server.HOOKS.forEach(({ on, collections }, index) => {
  hookBinders[on](`(event) => ${loaded}.runHook(${index}, event)`, ...collections);
});

cronAdd("closeDueJornadas", "* * * * *", `() => ${loaded}.closeDueJornadas($app)`);
cronAdd("syncFeed", "* * * * *", `() => ${loaded}.syncFeedIfDue($app)`);
cronAdd("sendReminders", "*/5 * * * *", `() => ${loaded}.sendReminders($app)`);

for (const use of Object.keys(server.COMMANDS)) {
  $app.rootCmd.addCommand(
    new Command({
      use,
      run: (command, [argument = ""]) => command.outOrStdout().write(server.runCommand($app, use, argument)),
    }),
  );
}

$app.onServe().bindFunc(server.start);
