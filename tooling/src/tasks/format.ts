import { tool } from "../tool";

export async function run(): Promise<void> {
  await tool("tooling", "biome", ["check", "--write"]);
}
