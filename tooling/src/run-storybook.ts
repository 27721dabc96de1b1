import { tool } from "./tool";

export function runStorybook(args: readonly string[]): Promise<void> {
  return tool(".storybook", "storybook", args, { STORYBOOK_DISABLE_TELEMETRY: "1" });
}
