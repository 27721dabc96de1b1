import { type RspackPluginInstance, rspack } from "@rspack/core";

/** Asks V8 to compile each script whole while it downloads, and not function by function as a player taps. */
export function compileAhead(): RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: "//# allFunctionsCalledOnLoad",
    raw: true,
    test: /\.js$/,
    // The minifier would drop it.
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}
