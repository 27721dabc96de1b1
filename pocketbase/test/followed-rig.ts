import { startProvider } from "@quiniela/test-rig";
import { afterAll, beforeEach } from "vitest";
import { JOBS_BY_HAND } from "./jobs-by-hand";
import { post, rigForFile, sync } from "./requests";

/** A rig whose provider is a local server. Each test has a new season, and a provider with nothing to tell. */
export async function followedRig({ files } = {}) {
  const provider = await startProvider();
  const rig = rigForFile({
    files: { ...JOBS_BY_HAND, ...files },
    env: { QUINIELA_FOOTBALL_DATA_URL: provider.url },
  });
  let count = 0;
  afterAll(() => provider.stop());
  beforeEach(async () => {
    await rig.admin.collection("seasons").create({ name: `Season ${++count}`, minutes: 90 });
    Object.assign(provider, { matches: [], fault: undefined });
    provider.tokens.length = 0;
  });

  /** Each call uses a new token, as each token has its own allowance of requests. */
  const connect = (settings) =>
    post(rig.admin, "feed", { token: `good-${++count}`, competition: "CL", year: 2026, ...settings });

  return {
    rig,
    provider,
    connect,
    /** Syncs with a provider that lists these matches, and resolves to the season's jornadas. */
    deliver: async (...matches) => {
      provider.matches = matches;
      const { failure } = await connect();
      if (failure) throw new Error(`The sync failed: ${failure.code}`);
      return (await sync(rig.admin)).jornadas;
    },
  };
}
