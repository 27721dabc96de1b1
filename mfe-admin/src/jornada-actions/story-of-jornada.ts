import type { Progress } from "@quiniela/api";
import type { Jornada } from "@quiniela/domain";
import { type StoryHostOptions, storyPool } from "@quiniela/story-kit";

const PICKS_PER_MATCH = 7;

/** For stories: a pool with one jornada, which is also the story's argument. */
export function storyOfJornada(
  state: "open" | "closed" | "played",
  options: StoryHostOptions = {},
): { args: { jornada: Jornada }; parameters: { host: StoryHostOptions } } {
  const shape = { open: 0, played: 0, [state]: 1, ...options };
  const jornada = storyPool(shape).jornadas[0] as Jornada;
  const progress: Progress = {
    byPlayer: {},
    byMatch: Object.fromEntries(jornada.matches.map(({ id }) => [id, PICKS_PER_MATCH])),
  };
  return { args: { jornada }, parameters: { host: { answer: () => progress, ...shape } } };
}
