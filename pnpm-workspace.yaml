packages:
  - .storybook
  - bench
  - cli
  - e2e
  - mfe-*
  - packages/*
  - pocketbase
  - scoring-engine
  - shell
  - tooling

allowBuilds:
  esbuild: false

catalog:
  "@module-federation/enhanced": 2.9.7
  "@playwright/test": 1.66.1
  "@rspack/cli": 2.3.7
  "@rspack/core": 2.3.7
  "@storybook/react": 10.6.9
  "@types/node": 20.19.43
  "@types/react": 19.3.4
  execa: 9.6.0
  fast-check: ^4.0.0
  i18next: 26.7.2
  p-map: 7.1.2
  pocketbase: 0.28.1
  react: 19.3.1
  storybook: 10.6.9
  vitest: 4.1.12
