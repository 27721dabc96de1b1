import { loadRemote as loadModule, registerRemotes } from "@module-federation/enhanced/runtime";
import { isObject } from "@quiniela/domain";
import { CONTRACT_VERSION, CONTRACT_WITH_NEEDS, type Remote } from "@quiniela/remote-contract";
import { preload } from "react-dom";
import { fetchManifest } from "./fetch-manifest";
import { RemoteError, stage } from "./remote-error";

const TIMEOUT_MS = 15_000;

export interface LoadedRemote extends Remote {
  /** The address of its entry script, which differs with each build. */
  readonly entry: string;
}

/** Loads the remote whose manifest is at `url`. Every way of failing rejects with a `RemoteError`. */
export function loadRemote(url: string): Promise<LoadedRemote> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new RemoteError("timeout")), TIMEOUT_MS);
    void load(url)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

// Federation is given the entry script, not the manifest: its own way with manifests lets a missing
// stylesheet pass unnoticed, and tells failures apart only by their text.
async function load(url: string): Promise<LoadedRemote> {
  const { globalName: name, entry, assets } = await fetchManifest(url);
  for (const asset of assets) preload(asset, { as: asset.endsWith(".css") ? "style" : "script" });

  registerRemotes([{ name, entry }], { force: true });
  const run = await stage("unreachable", () =>
    loadModule<() => unknown>(`${name}/remote`, { loadFactory: false, from: "runtime" }),
  );
  const module = await stage("crashed", () => run?.());
  return { ...checkRemote(isObject(module) && module.default), entry };
}

function checkRemote(remote: unknown): Remote {
  if (!isObject(remote) || remote.kind !== "quiniela-remote") throw new RemoteError("invalid");
  const { contract, slots, needs = [] } = remote;
  if (contract !== CONTRACT_VERSION && contract !== CONTRACT_WITH_NEEDS)
    throw new RemoteError("incompatible");
  const hasNames = Array.isArray(needs) && needs.every((need) => typeof need === "string");
  if (!isObject(slots) || !hasNames) throw new RemoteError("invalid");
  return remote as unknown as Remote;
}
