import { pluginReact } from "@rsbuild/plugin-react";
import type { StorybookConfig } from "storybook-react-rsbuild";

const config: StorybookConfig = {
  framework: "storybook-react-rsbuild",
  stories: [
    "*.stories.tsx",
    "../packages/*ui/src/**/*.stories.tsx",
    "../shell/src/**/*.stories.tsx",
    "../mfe-*/src/**/*.stories.tsx",
  ],
  addons: ["@storybook/addon-a11y", "@storybook/addon-docs"],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  typescript: { reactDocgen: "react-docgen" },
  // The tests' build leaves out the tables of props and the source maps, and still compiles the docs.
  build: {
    test: { disabledAddons: [], disableBlocks: false, disableAutoDocs: false, disableTreeShaking: false },
  },
  rsbuildFinal: (rsbuild) => ({
    ...rsbuild,
    plugins: [...(rsbuild.plugins ?? []), pluginReact()],
    performance: { ...rsbuild.performance, printFileSize: false },
  }),
};

export default config;
