const DISABLED_FEATURES = [
  // Even headless, Chromium loads two pages for each window's address bar, which can cost more than the test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // The flag replaces Playwright's own list, of which these keep the browser predictable and off the network.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "AimEnabled",
];

/** For the Chromium of the tests and of the benchmark. */
export const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  `--disable-features=${DISABLED_FEATURES.join()}`,
];
