import { baseConfig } from "@quiniela/build-config";
import type { Configuration } from "@rspack/core";
import { LIBRARIES, LIBRARIES_OUTPUT } from "./src/build/parts";

export default Object.entries(LIBRARIES).map(
  ([name, folder]): Configuration => ({
    ...baseConfig(new URL("..", import.meta.url).href, "production"),
    name,
    target: "es2022",
    entry: { [name]: `./${folder}/src/index.ts` },
    output: {
      path: LIBRARIES_OUTPUT,
      filename: "[name].js",
      module: true,
      chunkFormat: "module",
      library: { type: "module" },
    },
    optimization: { minimize: false },
  }),
);
