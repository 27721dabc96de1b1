import { runStorybook } from "../run-storybook";

/** Serves Storybook with reload on edit. `npm run storybook -- build` writes `storybook-static` instead. */
export async function run(args: readonly string[]): Promise<void> {
  const command =
    args[0] === "build"
      ? args
      : ["dev", "--no-open", "--no-version-updates", "--host=127.0.0.1", "--port=6006", ...args];
  await runStorybook(command);
}
