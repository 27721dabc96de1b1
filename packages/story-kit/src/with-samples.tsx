import { type Sample, useSay } from "@quiniela/ui/say";
import type { Decorator } from "@storybook/react";

/** Turns `parameters: { samples: { title: { ca, es, en } } }` into args, which a control still overrides. */
export const withSamples: Decorator = function WithSamples(Story, { args, unmappedArgs, parameters }) {
  const say = useSay();
  const samples = Object.entries((parameters.samples ?? {}) as Record<string, Sample>);
  // On a redraw, `args` still holds the samples of the last language.
  const said = samples.filter(([arg]) => !(arg in unmappedArgs)).map(([arg, sample]) => [arg, say(sample)]);
  return <Story args={{ ...args, ...Object.fromEntries(said) }} />;
};
