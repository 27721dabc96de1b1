// Appended to the benchmark's copy of each server bundle. Every build of a table ends by writing its JSON.
if (!globalThis.countsTables) {
  globalThis.countsTables = true;
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) => {
    if (value?.rows && value.seasonId) $app.store().setFunc("bench.tablesBuilt", (count) => count + 1);
    return stringify(value, ...rest);
  };
}
