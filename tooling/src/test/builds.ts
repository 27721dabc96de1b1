import { prepareBlankData } from "@quiniela/test-rig";
import { prepareProduct } from "../prepare-product";
import { runStorybook } from "../run-storybook";

let product: Promise<Record<string, string>> | undefined;
let stories: Promise<void> | undefined;

/** Builds once for all the steps, and resolves to the environment in which their tests start the product. */
export function builtProduct(): Promise<Record<string, string>> {
  product ??= prepareProduct().then(prepareBlankData);
  return product;
}

export function builtStories(): Promise<void> {
  stories ??= runStorybook(["build", "--test", "--quiet", "--loglevel=warn"]);
  return stories;
}
